// Opens the SQLite file of a data folder.
import { chmodSync, existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DatabaseSync, type DatabaseSyncInstance } from '@photostructure/sqlite';
import { Kysely } from 'kysely';
import { Refused } from '../../../engine/refused.ts';
import type { OpenOptions } from '../open-options.ts';
import type { Database, Schema } from '../schema.ts';
import { isLocked, sqliteDialect } from './dialect.ts';
import { threadedDialect } from './threaded-dialect.ts';

const PRAGMAS = [
  'busy_timeout = 5000',
  // Each move rewrites a page of the log's index, so small pages make it cheaper. This holds for new files only.
  'page_size = 1024',
  'journal_mode = wal',
  'synchronous = full',
  // On macOS a plain sync leaves the data in the drive's cache.
  'fullfsync = on',
  'secure_delete = on',
  'wal_autocheckpoint = 2000',
  'cache_size = -16000',
]
  .map((pragma) => `pragma ${pragma};`)
  .join('');

/** A server's threads wait only for each other. For another program, they step aside and try again. */
const THREAD_PRAGMAS = `${PRAGMAS} pragma busy_timeout = 50;`;

export const OWNER_ONLY = 0o600;

export const databaseFile = (folder: string): string => join(folder, 'turnhall.db');
export const lockFile = (folder: string): string => join(folder, 'turnhall.lock');

/** Node's own `recursive` never returns for a path under /proc. */
function makeFolder(folder: string): void {
  if (existsSync(folder)) return;
  if (dirname(folder) !== folder) makeFolder(dirname(folder));
  mkdirSync(folder, { mode: 0o700 });
}

/** Opens a file that only its owner can read. SQLite gives the files that it makes beside it the same mode. */
function openPrivately(file: string): DatabaseSyncInstance {
  // An existing file is not opened here: closing it would release the locks that this process holds on it.
  if (!existsSync(file)) writeFileSync(file, '', { flag: 'a', mode: OWNER_ONLY });
  for (const path of [file, `${file}-wal`, `${file}-shm`]) {
    try {
      chmodSync(path, statSync(path).mode & 0o700);
    } catch (error) {
      // It is absent, or somebody else's, or on a file system without modes.
      if (!/^(ENOENT|EPERM|ENOTSUP|ENOSYS|EROFS)$/.test((error as NodeJS.ErrnoException).code ?? '')) throw error;
    }
  }
  return new DatabaseSync(file);
}

/** The system releases this lock however the process ends, so it is never stale. Returns the way to release it. */
export function lockFolder(folder: string): () => void {
  const lock = openPrivately(lockFile(folder));
  try {
    lock.exec('begin exclusive');
  } catch (error) {
    lock.close();
    if (!isLocked(error)) throw error;
    throw new Refused(
      'folderInUse',
      `Another Turnhall is already serving from ${folder}; stop it, or choose another folder with --data.`,
    );
  }
  return () => lock.close();
}

/** Opens the database in a data folder. A server asks for it `alone`; a command beside a running server does not. */
export function openSqlite(folder: string, { alone, signal }: OpenOptions): Database {
  let unlock = (): void => undefined;
  try {
    makeFolder(folder);
    if (alone) unlock = lockFolder(folder);
    const connection = openPrivately(databaseFile(folder));
    connection.exec(PRAGMAS);
    if (signal) {
      connection.close();
      return new Kysely<Schema>({ dialect: threadedDialect(databaseFile(folder), THREAD_PRAGMAS, unlock, signal) });
    }
    const close = (): void => {
      try {
        connection.exec('pragma wal_checkpoint(truncate)');
      } catch {
        // On a full disk the write-ahead log stays, and the next start reads it.
      }
      connection.close();
      unlock();
    };
    return new Kysely<Schema>({ dialect: sqliteDialect(connection, close) });
  } catch (error) {
    unlock();
    if (error instanceof Refused) throw error;
    if (isLocked(error)) {
      throw new Refused('folderInUse', `Another program has locked the database in ${folder}; close it and try again.`);
    }
    if (/not a database|malformed/.test(String(error))) {
      throw new Refused(
        'damagedDatabase',
        `The database in ${folder} is damaged; restore a backup, or choose another folder with --data.`,
      );
    }
    throw new Refused(
      'folderUnusable',
      `Turnhall cannot write to the data folder ${folder}; choose another with --data.`,
    );
  }
}

export function openInMemory(): Database {
  const connection = new DatabaseSync(':memory:');
  return new Kysely<Schema>({ dialect: sqliteDialect(connection, () => connection.close()) });
}
