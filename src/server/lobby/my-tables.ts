import { type SqlBool, sql } from 'kysely';
import type { MyTable } from '../../protocol/http.ts';
import type { SeatedPlayer } from '../../protocol/lobby.ts';
import { DELETED_NAME, distinctNames } from '../../protocol/names.ts';
import type { ServerContext } from '../context.ts';
import { inBatches } from '../jobs/batches.ts';
import { hostedTablesOf } from '../relay/listing.ts';
import { botsAt, seatedPlayersAt } from '../rooms/seated-players.ts';
import type { Database } from '../storage/schema.ts';

/** Of those that do not wait for the person. */
const TABLES_LISTED = 100;

/** Every table that waits for the person, the most urgent first; then the newest of the others; then the damaged. */
export async function unfinishedTables(context: ServerContext, person: string): Promise<MyTable[]> {
  const { db, clock, library } = context;
  const waits = sql<SqlBool>`(waiting >> seat) & 1 = 1`;
  const all = db
    .selectFrom('players')
    .innerJoin('tables', 'tables.id', 'players.table_id')
    .select(['id', 'room', 'game', 'status', 'due_at', 'deadlines', 'paused', 'damaged', 'bots', 'seat'])
    .where('user_id', '=', person)
    .where('players.finished_at', 'is', null)
    .where('gave_up', '=', 0)
    .where('game', 'in', library.ids)
    .orderBy('created_at', 'desc');
  const sound = all.where('damaged', '=', 0);
  const due = await sound.where(waits).execute();
  const others = [
    ...(await sound.where(sql<SqlBool>`not (${waits})`).limit(TABLES_LISTED).execute()),
    ...(await all.where('damaged', '=', 1).limit(TABLES_LISTED).execute()),
  ];
  // A turn may pass between the queries.
  const rows = [...due, ...others.filter(({ id }) => due.every((table) => table.id !== id))];

  const names = await namesAt(db, rows);
  const tables = rows.map(({ due_at, deadlines, paused, damaged, seat, ...table }, index): MyTable => {
    const myTurn = index < due.length;
    // A table that has not moved since an upgrade knows only its earliest deadline.
    const deadline: number | null = deadlines === null ? due_at : (JSON.parse(deadlines)[seat] ?? null);
    return {
      ...table,
      ...names[index],
      myTurn,
      timeLeft: myTurn && !paused && deadline !== null ? Math.max(0, deadline - clock.now()) : null,
      paused: paused === 1,
      standIn: botsAt(table).some((bot) => bot.seat === seat),
      damaged: damaged === 1,
    };
  });
  const rank = ({ myTurn, standIn, damaged }: MyTable): number => (myTurn ? 0 : damaged ? 3 : standIn ? 1 : 2);
  const urgency = ({ timeLeft }: MyTable): number => timeLeft ?? Number.MAX_SAFE_INTEGER;
  tables.push(...(await hostedTablesOf(context, person)));
  return tables.sort((a, b) => rank(a) - rank(b) || urgency(a) - urgency(b));
}

/** The people and the bots at each of these tables. */
export async function namesAt(
  db: Database,
  tables: readonly { id: string; bots: string }[],
): Promise<Pick<MyTable, 'names' | 'bots'>[]> {
  const sitters: SeatedPlayer[][] = [];
  for await (const part of inBatches(tables)) sitters.push(...(await seatedPlayersAt(db, part, { leavers: false })));
  const people = sitters.flat().flatMap(({ person: id, name }) => (id ? [{ id, name }] : []));
  const deleted = new Set(people.filter(({ name }) => name === DELETED_NAME).map(({ id }) => id));
  const names = distinctNames(people, (id) => deleted.has(id));
  return sitters.map((seated) => ({
    names: seated.flatMap(({ person, name }) => (person ? [names.get(person) ?? name] : [])),
    bots: seated.flatMap(({ person, name }) => (person ? [] : [name])),
  }));
}
