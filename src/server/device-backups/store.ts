import { sql } from 'kysely';
import { refusal } from '../../engine/refused.ts';
import { BACKUP_LIMITS, type Backup, type BackupPart } from '../../protocol/device-backups.ts';
import { type Database, flag } from '../storage/schema.ts';

const DAY_MS = 86_400_000;
/** What a row costs beyond its text, so that many tiny ones count too. */
const ROW_BYTES = 128;
const EXPIRED_AT_A_TIME = 200;

export interface BackupKey {
  browser: string;
  code: string;
}

export const bytesOf = ({ text }: BackupPart): number => Buffer.byteLength(text) + ROW_BYTES;

export function backupsOf(db: Database, browser: string): Promise<Backup[]> {
  return db.selectFrom('copies').select(['code', 'state', 'parts', 'mark']).where('browser', '=', browser).execute();
}

/** Puts off the expiry of a browser's copies, and gives those made without a name to whoever has one now. */
export async function noteVisit(db: Database, browser: string, person: string | null): Promise<void> {
  const now = Date.now();
  const copies = db.updateTable('copies').where('browser', '=', browser);
  await copies
    .set({ seen_at: now })
    .where('seen_at', '<', now - DAY_MS)
    .execute();
  if (person) await copies.set({ user_id: person }).where('user_id', 'is', null).where('state', '=', 'kept').execute();
}

export async function textOf(db: Database, key: BackupKey): Promise<string[]> {
  const rows = await db
    .selectFrom('copy_parts')
    .select('body')
    .where((row) => row.and(key))
    .orderBy('part')
    .execute();
  return rows.map(({ body }) => body);
}

/** The row stays, so that a page which still has the game does not send it again. */
export async function emptyBackup(db: Database, key: BackupKey, state: 'dropped' | 'deleted'): Promise<void> {
  await db
    .updateTable('copies')
    .set({ state, parts: 0, bytes: 0, user_id: null })
    .where((row) => row.and(key))
    .where('state', '!=', 'deleted')
    .execute();
  await db
    .deleteFrom('copy_parts')
    .where((row) => row.and(key))
    .execute();
}

async function removeBackup(db: Database, key: BackupKey): Promise<void> {
  for (const table of ['copies', 'copy_parts'] as const)
    await db
      .deleteFrom(table)
      .where((row) => row.and(key))
      .execute();
}

async function ensureRow(db: Database, key: BackupKey): Promise<void> {
  const now = Date.now();
  await db
    .insertInto('copies')
    .values({ ...key, state: 'dropped', parts: 0, bytes: 0, mark: '', finished: 0, played_at: now, seen_at: now })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

async function keepWithinLimits(db: Database, { browser, code: spared }: BackupKey): Promise<void> {
  const rows = await db
    .selectFrom('copies')
    .select(['code', 'state', 'bytes'])
    .where('browser', '=', browser)
    .orderBy((row) => row('code', '=', spared), 'desc')
    .orderBy('finished')
    .orderBy('played_at', 'desc')
    .execute();
  let [games, total, removals] = [0, 0, 0];
  for (const { code, state, bytes } of rows) {
    total += bytes;
    if (state !== 'kept') {
      if (++removals > BACKUP_LIMITS.removalsOfBrowser) await removeBackup(db, { browser, code });
    } else if (++games > BACKUP_LIMITS.gamesOfBrowser || total > BACKUP_LIMITS.bytesOfBrowser)
      await emptyBackup(db, { browser, code }, 'dropped');
  }
}

/** Throws `Refused` unless this is the copy's next part, and fits. */
export function addPart(database: Database, key: BackupKey, person: string | null, added: BackupPart): Promise<Backup> {
  const { part, text, mark, finished } = added;
  return database.transaction().execute(async (db) => {
    await ensureRow(db, key);
    const copy = await db
      .updateTable('copies')
      .set({ state: 'kept', parts: part + 1, mark, finished: flag(finished), played_at: Date.now() })
      .set((row) => ({ bytes: row('bytes', '+', bytesOf(added)), user_id: person ?? row.ref('user_id') }))
      .where((row) => row.and({ ...key, parts: part }))
      .where('state', '!=', 'deleted')
      .returning('bytes')
      .executeTakeFirst();
    if (!copy) throw refusal(409, 'copyChanged');
    if (copy.bytes > BACKUP_LIMITS.bytes)
      throw refusal(413, 'tooLarge.backup', { megabytes: BACKUP_LIMITS.bytes / 2 ** 20 });
    await db
      .insertInto('copy_parts')
      .values({ ...key, part, body: text })
      .execute();
    await keepWithinLimits(db, key);
    return { code: key.code, state: 'kept', parts: part + 1, mark };
  });
}

/** Also refuses a first part that is still on its way from another tab. */
export function deleteBackup(database: Database, key: BackupKey): Promise<void> {
  return database.transaction().execute(async (db) => {
    await ensureRow(db, key);
    await emptyBackup(db, key, 'deleted');
    await keepWithinLimits(db, key);
  });
}

export async function expireBackups(database: Database): Promise<void> {
  const idle = await database
    .selectFrom('copies')
    .select(['browser', 'code'])
    .where('seen_at', '<', Date.now() - BACKUP_LIMITS.idleDays * DAY_MS)
    .limit(EXPIRED_AT_A_TIME)
    .execute();
  for (const key of idle) await database.transaction().execute((db) => removeBackup(db, key));
}

export async function bytesOfSite(db: Database): Promise<number> {
  const { total } = await db
    .selectFrom('copies')
    .select(sql<number | null>`sum(bytes + length(mark) + ${sql.lit(ROW_BYTES)})`.as('total'))
    .executeTakeFirstOrThrow();
  return Number(total);
}
