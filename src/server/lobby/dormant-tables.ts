// A public table that nobody touches goes dormant: it leaves the lobby's index, and so costs the lists nothing.
// It stays public, and is offered again as soon as anything happens in its room.
import { sql } from 'kysely';
import type { ServerContext } from '../context.ts';
import { inBatches } from '../jobs/batches.ts';
import { lastCommit, timeOf } from '../rooms/last-commit.ts';
import { type Database, DORMANT } from '../storage/schema.ts';

const HOUR_MS = 3_600_000;
const UNTOUCHED_MS = 3 * HOUR_MS;
/** The longest clock gives 14 days for a move. */
const UNTOUCHED_WITH_DAYS_CLOCK_MS = 15 * 24 * HOUR_MS;

const WITHDRAW_MS = 300_000;
const REVIVE_MS = 2_000;

/** `now` is in the site's time, as commits are, so an outage makes no table dormant. */
export async function markDormant(db: Database, now: number): Promise<void> {
  const offered = await db
    .selectFrom('tables')
    .select((row) => [
      'id',
      'clock',
      lastCommit(db, row.ref('tables.id')).as('ofTable'),
      lastCommit(db, row.ref('tables.room')).as('ofRoom'),
    ])
    .where('listed', '=', sql.lit(1))
    .where('finished_at', 'is', null)
    .execute();
  const untouched = offered.flatMap(({ id, clock, ofTable, ofRoom }) => {
    const idle = now - Math.max(timeOf(ofTable), timeOf(ofRoom));
    return idle >= (clock === 'days' ? UNTOUCHED_WITH_DAYS_CLOCK_MS : UNTOUCHED_MS) ? [id] : [];
  });
  for await (const ids of inBatches(untouched))
    await db.updateTable('tables').set({ listed: DORMANT }).where('id', 'in', ids).where('listed', '=', 1).execute();
}

async function revive(db: Database, rooms: readonly string[]): Promise<void> {
  for await (const codes of inBatches(rooms)) {
    const present = db.selectFrom('rooms').select('table_id').where('code', 'in', codes);
    await db
      .updateTable('tables')
      .set({ listed: 1 })
      .where('id', 'in', present)
      .where('listed', '=', DORMANT)
      .execute();
  }
}

export function scheduleDormancy({ db, host, clock, scheduler, storedListeners }: ServerContext): void {
  const touched = new Set<string>();
  storedListeners.push((room) => touched.add(room));
  // If a crash or a failure loses these, the next move revives the table.
  scheduler.every(REVIVE_MS, () => {
    const rooms = [...host.loaded()].flatMap(([code, room]) => (room.listed && touched.has(code) ? [code] : []));
    touched.clear();
    return revive(db, rooms);
  });
  scheduler.every(WITHDRAW_MS, () => markDormant(db, clock.now()));
}
