// Who may not be matched just now. It is asked on joining, and again at each matching.

import { type Refused, refusal } from '../../engine/refused.ts';
import type { TableSummary } from '../../room/services.ts';
import type { ServerContext } from '../context.ts';

const MINUTE_MS = 60_000;
/** A no-show waits this long, and twice as long for each other time in the last day. */
const FIRST_WAIT_MS = 5 * MINUTE_MS;
const LONGEST_WAIT_MS = 60 * MINUTE_MS;
const REMEMBERED_MS = 24 * 60 * MINUTE_MS;
/** A table that the queue has filled starts within this time. */
const STARTING_MS = 10_000;

export async function queueRefusals(
  { db, library }: Pick<ServerContext, 'db' | 'library'>,
  people: readonly string[],
): Promise<Map<string, Refused>> {
  const refusals = new Map<string, Refused>();
  if (people.length === 0) return refusals;
  // These rows keep wall-clock time.
  const now = Date.now();
  const seats = db
    .selectFrom('players')
    .innerJoin('tables', 'tables.id', 'players.table_id')
    .where('user_id', 'in', people);

  const aborted = await seats
    .select(['user_id', 'seat', 'outcome', 'players.finished_at'])
    .where('players.finished_at', '>', now - REMEMBERED_MS)
    .where('players.finished_at', '<=', now)
    .where('started', '=', 1)
    .where('outcome', 'like', '%"aborted"%')
    .orderBy('players.finished_at')
    .execute();
  const noShows = new Map<string, { times: number; last: number }>();
  for (const { user_id, seat, outcome, finished_at } of aborted) {
    if (!(JSON.parse(outcome ?? 'null') as TableSummary['outcome'])?.atFault?.includes(seat)) continue;
    noShows.set(user_id, { times: (noShows.get(user_id)?.times ?? 0) + 1, last: finished_at ?? now });
  }
  for (const [user_id, { times, last }] of noShows) {
    const left = last + Math.min(FIRST_WAIT_MS * 2 ** (times - 1), LONGEST_WAIT_MS) - now;
    if (left <= 0) continue;
    refusals.set(user_id, refusal(429, 'noShow', { minutes: Math.ceil(left / MINUTE_MS) }));
  }

  const playing = await seats
    .select('user_id')
    .where('players.finished_at', 'is', null)
    .where((row) => row.and({ gave_up: 0, rated: 1, clock: 'live', damaged: 0 }))
    .where('game', 'in', library.ids)
    .where((row) =>
      row('status', '=', 'playing').or(row('free_seats', '=', 0).and('created_at', '>', now - STARTING_MS)),
    )
    .execute();
  for (const { user_id } of playing) {
    refusals.set(user_id, refusal(409, 'stillPlaying'));
  }
  return refusals;
}
