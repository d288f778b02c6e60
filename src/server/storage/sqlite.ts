// The one place that knows libsql.
import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Kysely, SqliteAdapter, type SqliteDatabase, SqliteDialect, type SqliteStatement } from 'kysely';
import Libsql from 'libsql';
import { Refused } from '../../engine/refused.ts';
import type { Database, Schema } from './schema.ts';

const STATEMENTS_KEPT = 500;

const PRAGMAS = [
  'busy_timeout = 5000',
  // Each move rewrites a page of the log's index, so small pages make it cheaper. This holds for new files only.
  'page_size = 1024',
  'journal_mode = wal',
  'synchronous = full',
  'wal_autocheckpoint = 2000',
  'cache_size = -16000',
];

export const databaseFile = (folder: string): string => join(folder, 'turnhall.db');

/** SQLite can roll back a half-made migration, though Kysely does not assume so. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class LibsqlDialect extends SqliteDialect {
  override createAdapter(): SqliteAdapter {
    return new TransactionalAdapter();
  }
}

/** Preparing a statement costs more than running it, and Kysely prepares on every query. */
function withStatementCache(connection: Libsql.Database, closed: () => void): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  return {
    // After a full disk SQLite rolls back by itself, and Kysely must know that to pass the right error on.
    get inTransaction() {
      return connection.inTransaction;
    },
    prepare(text) {
      const known = statements.get(text);
      if (known) return known;
      if (statements.size >= STATEMENTS_KEPT) statements.clear();
      const prepared = connection.prepare(text);
      const statement: SqliteStatement = {
        reader: prepared.reader,
        all: (parameters) => prepared.all(parameters),
        run: (parameters) => prepared.run(parameters),
        iterate: (parameters) => prepared.iterate(parameters),
      };
      statements.set(text, statement);
      return statement;
    },
    close() {
      connection.close();
      closed();
    },
  };
}

/** Node's own `recursive` never returns for a path under /proc. */
function makeFolder(folder: string): void {
  if (existsSync(folder)) return;
  if (dirname(folder) !== folder) makeFolder(dirname(folder));
  mkdirSync(folder, { mode: 0o700 });
}

/** The system releases this lock however the process ends, so it is never stale. Returns the way to release it. */
function lockFolder(folder: string): () => void {
  const lock = new Libsql(join(folder, 'turnhall.lock'));
  try {
    lock.exec('begin exclusive');
  } catch (error) {
    lock.close();
    if (!String(error).includes('locked')) throw error;
    throw new Refused(
      'folderInUse',
      `Another Turnhall is already serving from ${folder}; stop it, or choose another folder with --data.`,
    );
  }
  return () => lock.close();
}

/** Opens the database in a data folder. A server asks for it `alone`; a command beside a running server does not. */
export function openSqlite(folder: string, { alone }: { alone: boolean }): Database {
  let unlock = (): void => undefined;
  try {
    makeFolder(folder);
    if (alone) unlock = lockFolder(folder);
    const connection = new Libsql(databaseFile(folder));
    connection.exec(PRAGMAS.map((pragma) => `pragma ${pragma};`).join(''));
    return new Kysely<Schema>({ dialect: new LibsqlDialect({ database: withStatementCache(connection, unlock) }) });
  } catch (error) {
    unlock();
    if (error instanceof Refused) throw error;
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
