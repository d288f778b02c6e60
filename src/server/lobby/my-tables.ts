import { type SqlBool, sql } from 'kysely';
import type { MyTable } from '../../protocol/http.ts';
import type { SeatedPlayer } from '../../protocol/lobby.ts';
import { DELETED_NAME, distinctNames } from '../../protocol/names.ts';
import type { ServerContext } from '../context.ts';
import { inBatches } from '../jobs/batches.ts';
import { hostedTablesOf } from '../relay/listing.ts';
import { seatedPlayersAt } from '../rooms/seated-players.ts';

/** Of those that do not wait for the person. */
const TABLES_LISTED = 100;

/** Every table that waits for the person, the most urgent first; then the newest of the others; then the damaged. */
export async function unfinishedTables(context: ServerContext, person: string): Promise<MyTable[]> {
  const { db, clock, library } = context;
  const waits = sql<SqlBool>`(waiting >> seat) & 1 = 1`;
  const all = db
    .selectFrom('players')
    .innerJoin('tables', 'tables.id', 'players.table_id')
    .select(['id', 'room', 'game', 'status', 'due_at', 'damaged', 'bots'])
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

  const sitters: SeatedPlayer[][] = [];
  for await (const part of inBatches(rows)) sitters.push(...(await seatedPlayersAt(db, part, { leavers: false })));
  const people = sitters.flat().flatMap(({ person: id, name }) => (id ? [{ id, name }] : []));
  const deleted = new Set(people.filter(({ name }) => name === DELETED_NAME).map(({ id }) => id));
  const names = distinctNames(people, (id) => deleted.has(id));

  const tables = rows.map(({ due_at, damaged, ...table }, index): MyTable => {
    const myTurn = index < due.length;
    return {
      ...table,
      names: sitters[index].flatMap(({ person, name }) => (person ? [names.get(person) ?? name] : [])),
      bots: sitters[index].flatMap(({ person, name }) => (person ? [] : [name])),
      myTurn,
      timeLeft: myTurn && due_at !== null ? Math.max(0, due_at - clock.now()) : null,
      damaged: damaged === 1,
    };
  });
  const rank = ({ myTurn, damaged }: MyTable): number => (myTurn ? 0 : damaged ? 2 : 1);
  const urgency = ({ timeLeft }: MyTable): number => timeLeft ?? Number.MAX_SAFE_INTEGER;
  tables.push(...(await hostedTablesOf(context, person)));
  return tables.sort((a, b) => rank(a) - rank(b) || urgency(a) - urgency(b));
}
