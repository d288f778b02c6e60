import { Refused } from '../../engine/refused.ts';
import type { Room } from '../../room/room.ts';
import type { ServerContext } from '../context.ts';

const TABLES_AT_ONCE = 200;
const SET_ASIDE_MS = 600_000;
/** No more tables are loaded while those that were loaded here, and that nobody watches, hold this many commits. */
const COMMITS_IN_MEMORY = 100_000;
/** A round ends after this long, so that a backlog does not hold up a shutdown. */
const ROUND_MS = 2_000;

const loadedHere = new WeakSet<Room>();

const commitsOf = (room: Room): number => room.nextPositions().reduce((sum, { position }) => sum + position, 0);

/** Wakes the tables that are due, in memory or not, so that nothing depends on one process's timers. */
export async function wakeDueTables({ db, host, clock }: ServerContext): Promise<void> {
  const now = clock.now();
  const due = await db
    .selectFrom('tables')
    .select(['id', 'room', 'due_at'])
    .where('due_at', '<=', now)
    .orderBy('due_at')
    .limit(TABLES_AT_ONCE)
    .execute();
  if (due.length === 0) return;

  let commits = 0;
  for (const [, room] of host.loaded())
    if (loadedHere.has(room) && room.subscribers.size === 0) commits += commitsOf(room);
  const endsAt = performance.now() + ROUND_MS;
  for (const { id, room: code, due_at } of due) {
    const inMemory = host.peek(code) !== undefined;
    if (!inMemory && (commits >= COMMITS_IN_MEMORY || performance.now() > endsAt)) continue;
    let next: number | null;
    try {
      const room = await host.wake(code);
      if (!inMemory) loadedHere.add(room);
      if (!inMemory && host.peek(code)) commits += commitsOf(room);
      next = room.dueAt;
    } catch (error) {
      if (!(error instanceof Refused) || error.code === 'storageFailed') throw error;
      next = now + SET_ASIDE_MS;
    }
    // A table that cannot be loaded, or has nothing to do after all, must not stay first in this query for ever.
    if (next === null || next > now)
      await db.updateTable('tables').set({ due_at: next }).where('id', '=', id).where('due_at', '=', due_at).execute();
    // SQLite answers without yielding, and players must be served between two loads.
    if (!inMemory) await new Promise(setImmediate);
  }
}
