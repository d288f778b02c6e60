// Joins the SQLite library to Kysely in the calling thread, for a command, which has nothing else to do meanwhile.
import type { DatabaseSyncInstance } from '@photostructure/sqlite';
import {
  CompiledQuery,
  type DatabaseConnection,
  SqliteAdapter,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
  type TransactionSettings,
} from 'kysely';

export const isLocked = (error: unknown): boolean => String(error).includes('database is locked');

/** SQLite can roll back a half-made migration, though Kysely does not assume so. */
export class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** The write lock is taken first: SQLite waits for it only at the start of a transaction. */
class LockingDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection, settings?: TransactionSettings): Promise<void> {
    await connection.executeQuery(
      CompiledQuery.raw(settings?.accessMode === 'read only' ? 'begin' : 'begin immediate'),
    );
  }
}

export function sqliteDialect(connection: DatabaseSyncInstance, close: () => void): SqliteDialect {
  const database: SqliteDatabase = {
    // After a full disk SQLite rolls back by itself, and Kysely must know that to pass the right error on.
    get inTransaction() {
      return connection.isTransaction;
    },
    prepare(text) {
      const statement = connection.prepare(text);
      return {
        reader: statement.columns().length > 0,
        all: (parameters) => statement.all(...parameters),
        run: (parameters) => statement.run(...parameters),
        iterate: (parameters) => statement.iterate(...parameters),
      };
    },
    close,
  };
  return Object.assign(new SqliteDialect({ database }), {
    createDriver: () => new LockingDriver({ database }),
    createAdapter: () => new TransactionalAdapter(),
  });
}
