// Keeps deleted text out of SQLite's files. `secure_delete` overwrites a deleted row, but the write-ahead log keeps
// earlier pages until it is emptied, and a page that was split can keep a stray copy until the file is rewritten.
import { sql } from 'kysely';
import type { ServerContext } from '../context.ts';
import { isPostgres } from '../storage/copy.ts';
import type { Database } from '../storage/schema.ts';

const POLL_MS = 10_000;
/** Edited notes and expired chat ask for no rewrite, so one is made this often anyway. */
const REWRITE_MS = 86_400_000;
/** A rewrite holds up every table, so a larger file waits until nobody is connected. */
const QUICK_BYTES = 32 * 2 ** 20;
/** Deletions in a row may keep the server rewriting for at most one part in this many of its time. */
const REST_FACTOR = 100;

/** Kept in the file's `user_version`, which is 0 in the file of a release that erased nothing. */
const [REWRITE_DUE, REWRITTEN] = [0, 1];

async function pragma(db: Database, text: string): Promise<number> {
  const { rows } = await sql<Record<string, number>>`pragma ${sql.raw(text)}`.execute(db);
  return Object.values(rows[0] ?? {})[0];
}

const emptyLog = (db: Database): Promise<unknown> => pragma(db, 'wal_checkpoint(truncate)');
const isDue = async (db: Database): Promise<boolean> => (await pragma(db, 'user_version')) === REWRITE_DUE;
const isQuick = async (db: Database): Promise<boolean> =>
  (await pragma(db, 'page_count')) * (await pragma(db, 'page_size')) <= QUICK_BYTES;

/** To be called, outside any transaction, once somebody's data has been deleted. */
export async function eraseDeleted(db: Database): Promise<void> {
  if (isPostgres(db)) return;
  await pragma(db, `user_version = ${REWRITE_DUE}`);
  await emptyLog(db);
}

async function rewrite(db: Database): Promise<void> {
  await db.connection().execute(async (connection) => {
    await sql`vacuum`.execute(connection);
    await pragma(connection, `user_version = ${REWRITTEN}`);
  });
  await emptyLog(db);
}

/** Rewrites the file now if that is due, and from then on as a job. Gives what to do when the server stops. */
export async function scheduleErasing({ db, clock, scheduler, sockets, log }: ServerContext): Promise<() => unknown> {
  if (isPostgres(db)) return () => undefined;
  let restUntil = 0;
  async function rewriteAndRest(): Promise<void> {
    const began = clock.now();
    await rewrite(db).catch((err: unknown) => log.warn({ err }, 'deleted text could not be erased yet'));
    restUntil = began + REST_FACTOR * (clock.now() - began);
  }

  if (await isDue(db)) await rewriteAndRest();
  scheduler.every(REWRITE_MS, () => eraseDeleted(db));
  scheduler.every(POLL_MS, async () => {
    const mayRewrite = clock.now() >= restUntil && (sockets.size === 0 || (await isQuick(db)));
    await (mayRewrite && (await isDue(db)) ? rewriteAndRest() : emptyLog(db));
  });
  return async () => (await isDue(db).catch(() => false)) && (await isQuick(db)) && rewriteAndRest();
}
