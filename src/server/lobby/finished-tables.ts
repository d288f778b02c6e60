import type { FinishedTable } from '../../protocol/http.ts';
import type { ServerContext } from '../context.ts';
import type { Database } from '../storage/schema.ts';
import { namesAt } from './my-tables.ts';

const DAY_MS = 86_400_000;
/** How long a result waits to be seen, and how long a room counts as between games. */
const [UNSEEN_MS, BETWEEN_GAMES_MS] = [30 * DAY_MS, DAY_MS];
const TABLES_LISTED = 20;

/** The matches whose end a person has not seen, and then their rooms that are between games; the newest first. */
export async function finishedTables({ db, library }: ServerContext, person: string): Promise<FinishedTable[]> {
  const since = (ms: number) =>
    db
      .selectFrom('players')
      .innerJoin('tables', 'tables.id', 'players.table_id')
      .innerJoin('rooms', 'rooms.code', 'tables.room')
      .select(['tables.id', 'tables.room', 'tables.game', 'tables.bots', 'players.finished_at'])
      .select(['players.won', 'players.result_state', 'rooms.table_id as present'])
      .where('players.user_id', '=', person)
      .where('players.finished_at', '>', Date.now() - ms)
      .where('players.gave_up', '=', 0)
      .where('tables.damaged', '=', 0)
      .where('tables.game', 'in', library.ids)
      .orderBy('players.finished_at', 'desc')
      .limit(TABLES_LISTED);
  const unseen = await since(UNSEEN_MS).where('players.result_state', '=', 'unseen').execute();
  const between = await since(BETWEEN_GAMES_MS)
    .innerJoin('tables as next', 'next.id', 'rooms.table_id')
    .where('players.result_state', '=', 'seen')
    .where('next.status', '!=', 'playing')
    // A later table of theirs in the same room stands for it.
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('players as own')
            .innerJoin('tables as later', 'later.id', 'own.table_id')
            .select('later.id')
            .where('own.user_id', '=', person)
            .where(({ or, eb, ref }) =>
              or([eb('own.finished_at', 'is', null), eb('own.finished_at', '>', ref('players.finished_at'))]),
            )
            .whereRef('later.room', '=', 'tables.room'),
        ),
      ),
    )
    .execute();

  const rows = [...unseen, ...between.filter(({ id }) => unseen.every((table) => table.id !== id))].slice(
    0,
    TABLES_LISTED,
  );
  const names = await namesAt(db, rows);
  return rows.map(({ id, room, game, won, finished_at, result_state, present }, index) => ({
    id,
    room,
    game,
    ...names[index],
    finishedAt: finished_at ?? 0,
    won: won === 1,
    seen: result_state === 'seen',
    movedOn: present !== id,
  }));
}

/** Touches only the person's own row of a finished table, so any other id changes nothing. */
export async function markResult(db: Database, person: string, table: string, state: 'seen' | 'hidden'): Promise<void> {
  await db
    .updateTable('players')
    .set({ result_state: state })
    .where('table_id', '=', table)
    .where('user_id', '=', person)
    .where('finished_at', 'is not', null)
    .execute();
}
