// The rows that lists, pollers and boards read. They are written in the commit of the log entry that they follow from.
import type { Append, RoomSummary, TableSummary } from '../../room/services.ts';
import { type Database, flag } from './schema.ts';

export async function projectRoom(db: Database, code: string, room: RoomSummary): Promise<void> {
  const fields = { owner: room.owner, listed: flag(room.listed), table_id: room.table };
  await db
    .insertInto('rooms')
    .values({ code, created_at: Date.now(), ...fields })
    .onConflict((conflict) => conflict.column('code').doUpdateSet(fields))
    .execute();
  await db
    .updateTable('tables')
    .set({ listed: fields.listed })
    .where('id', '=', room.table)
    .where('finished_at', 'is', null)
    .execute();
}

export async function projectArrivals(db: Database, room: string, people: readonly string[]): Promise<void> {
  await db
    .insertInto('arrivals')
    .values(people.map((person) => ({ user_id: person, room })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function projectTable(db: Database, id: string, table: TableSummary): Promise<void> {
  const finishedAt = table.status === 'finished' ? Date.now() : null;
  const fields = {
    game: table.game,
    status: table.status,
    rated: flag(table.rated),
    staged: flag(table.staged),
    seats: table.seats,
    free_seats: table.freeSeats,
    clock: table.clock,
    bots: JSON.stringify(table.bots),
    outcome: table.outcome && JSON.stringify(table.outcome),
    finished_at: finishedAt,
  };
  await db
    .insertInto('tables')
    .values({
      id,
      room: table.room,
      waiting: 0,
      listed: db.selectFrom('rooms').select('listed').where('code', '=', table.room),
      created_at: Date.now(),
      ...fields,
    })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(fields))
    .execute();

  await db.deleteFrom('players').where('table_id', '=', id).execute();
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
  if (players.length > 0) await db.insertInto('players').values(players).execute();
}

export async function projectPoints(db: Database, scored: NonNullable<Append['scored']>): Promise<void> {
  for (const { person, points } of scored.points) {
    await db
      .insertInto('scores')
      .values({ game: scored.game, with_bots: flag(scored.withBots), user_id: person, points })
      .onConflict((conflict) =>
        conflict
          .columns(['user_id', 'game', 'with_bots'])
          .doUpdateSet((row) => ({ points: row('scores.points', '+', points) })),
      )
      .execute();
  }
}
