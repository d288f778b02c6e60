import { setTimeout as sleep } from 'node:timers/promises';
import { randomHex } from '../../engine/proof.ts';
import { StorageFailed } from '../../room/log/guarded-store.ts';
import type { ServerContext } from '../context.ts';
import { type App, route } from '../http/routes.ts';
import type { Database } from '../storage/schema.ts';

const ANSWER_MS = 2_000;
/** Anybody may ask, so all who ask within this time share one write. */
const GATHER_MS = 100;
/** Larger than a move, so that it needs free space of its own. */
const TRIAL_BODY = ' '.repeat(8_192);

/** Writes where a move would, and leaves nothing. A read succeeds on a database that is locked, full or read-only. */
function trialWrite(db: Database): Promise<void> {
  const log = `health ${randomHex(8)}`;
  return db.transaction().execute(async (transaction) => {
    await transaction.insertInto('log').values({ log, position: 0, body: TRIAL_BODY }).execute();
    await transaction.updateTable('tables').set({ waiting: 0 }).where('id', '=', log).execute();
    await transaction.deleteFrom('log').where('log', '=', log).execute();
  });
}

export function healthRoute(app: App, { db }: ServerContext): void {
  let trial: Promise<boolean> | null = null;
  async function canStore(): Promise<boolean> {
    try {
      await sleep(GATHER_MS);
      await trialWrite(db);
      return true;
    } catch {
      return false;
    } finally {
      trial = null;
    }
  }

  route(app, 'GET /healthz', async () => {
    trial ??= canStore();
    if (!(await Promise.race([trial, sleep(ANSWER_MS, false, { ref: false })]))) throw new StorageFailed();
    return { ok: true };
  });
}
