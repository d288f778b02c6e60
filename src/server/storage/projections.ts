// The rows that lists, pollers and boards read. They are written in the commit of the log entry that they follow from.
import type { Compilable } from 'kysely';
import type { Append, RoomSummary, TableSummary } from '../../room/services.ts';
import { type Database, flag } from './schema.ts';

function* projectRoom(db: Database, code: string, room: RoomSummary): Generator<Compilable> {
  const fields = { owner: room.owner, listed: flag(room.listed), table_id: room.table };
  yield db
    .insertInto('rooms')
    .values({ code, created_at: Date.now(), ...fields })
    .onConflict((conflict) => conflict.column('code').doUpdateSet(fields));
  yield db
    .updateTable('tables')
    .set({ listed: fields.listed })
    .where('id', '=', room.table)
    .where('finished_at', 'is', null);
}

function* projectArrivals(db: Database, room: string, people: readonly string[]): Generator<Compilable> {
  yield db
    .insertInto('arrivals')
    .values(people.map((person) => ({ user_id: person, room })))
    .onConflict((conflict) => conflict.doNothing());
}

function* projectTable(db: Database, id: string, table: TableSummary): Generator<Compilable> {
  const finishedAt = table.status === 'finished' ? Date.now() : null;
  const fields = {
    game: table.game,
    status: table.status,
    rated: flag(table.rated),
    staged: flag(table.staged),
    paused: flag(table.paused),
    seats: table.seats,
    free_seats: table.freeSeats,
    clock: table.clock,
    bots: JSON.stringify(table.bots),
    outcome: table.outcome && JSON.stringify(table.outcome),
    finished_at: finishedAt,
  };
  yield db
    .insertInto('tables')
    .values({
      id,
      room: table.room,
      waiting: 0,
      listed: db.selectFrom('rooms').select('listed').where('code', '=', table.room),
      created_at: Date.now(),
      ...fields,
    })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(fields));

  yield db.deleteFrom('players').where('table_id', '=', id);
  const players = table.players.map(({ person, seat, started, left, won }) => ({
    table_id: id,
    user_id: person,
    seat,
    started: flag(started),
    gave_up: flag(left),
    won: flag(won),
    result_state: 'unseen' as const,
    finished_at: finishedAt,
  }));
  if (players.length > 0) yield db.insertInto('players').values(players);
}

function* projectPoints(db: Database, scored: NonNullable<Append['scored']>): Generator<Compilable> {
  for (const { person, points } of scored.points) {
    yield db
      .insertInto('scores')
      .values({ game: scored.game, with_bots: flag(scored.withBots), user_id: person, points })
      .onConflict((conflict) =>
        conflict
          .columns(['user_id', 'game', 'with_bots'])
          .doUpdateSet((row) => ({ points: row('scores.points', '+', points) })),
      );
  }
}

export function projectionsOf(db: Database, { log, room, arrived, table, scored }: Append): Compilable[] {
  const queries: Compilable[] = [];
  if (room) queries.push(...projectRoom(db, log, room));
  if (arrived?.length) queries.push(...projectArrivals(db, log, arrived));
  if (table) queries.push(...projectTable(db, log, table));
  if (scored) queries.push(...projectPoints(db, scored));
  return queries;
}
