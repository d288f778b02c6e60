import { Refused } from '../../engine/refused.ts';
import type { Site } from '../site.ts';

const TABLES_AT_ONCE = 200;
const SET_ASIDE_MS = 600_000;

/** Wakes every table that is due, in memory or not, so that nothing depends on one process's timers. */
export async function wakeDueTables({ db, host, clock }: Site): Promise<void> {
  const now = clock.now();
  const due = await db
    .selectFrom('tables')
    .select(['id', 'room'])
    .where('due_at', '<=', now)
    .orderBy('due_at')
    .limit(TABLES_AT_ONCE)
    .execute();
  for (const { id, room } of due) {
    try {
      (await host.room(room)).wake();
    } catch (error) {
      if (!(error instanceof Refused) || error.code === 'storageFailed') throw error;
      // A table that cannot be loaded must not stand at the head of the line for ever.
      await db
        .updateTable('tables')
        .set({ due_at: now + SET_ASIDE_MS })
        .where('id', '=', id)
        .execute();
    }
  }
}
