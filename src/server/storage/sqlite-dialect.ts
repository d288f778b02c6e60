// Joins the SQLite library to Kysely.
import { setTimeout as sleep } from 'node:timers/promises';
import type { DatabaseSyncInstance } from '@photostructure/sqlite';
import {
  CompiledQuery,
  type DatabaseConnection,
  type QueryResult,
  SqliteAdapter,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
  type SqliteStatement,
  type TransactionSettings,
} from 'kysely';

const STATEMENTS_KEPT = 500;
/** How long a write waits for another program to release the database. */
const LOCK_WAIT_MS = 3_000;
const LONGEST_PAUSE_MS = 100;

export const isLocked = (error: unknown): boolean => String(error).includes('database is locked');

/** Preparing a statement costs more than running it, and Kysely prepares on every query. */
function withStatementCache(connection: DatabaseSyncInstance, close: () => void): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  return {
    // After a full disk SQLite rolls back by itself, and Kysely must know that to pass the right error on.
    get inTransaction() {
      return connection.isTransaction;
    },
    prepare(text) {
      const requireSignedIn = statements.get(text);
      if (requireSignedIn) return requireSignedIn;
      if (statements.size >= STATEMENTS_KEPT) statements.clear();
      const prepared = connection.prepare(text);
      const statement: SqliteStatement = {
        reader: prepared.columns().length > 0,
        all: (parameters) => prepared.all(...parameters),
        run: (parameters) => prepared.run(...parameters),
        iterate: (parameters) => prepared.iterate(...parameters),
      };
      statements.set(text, statement);
      return statement;
    },
    close,
  };
}

/** Waits for a lock with timers. SQLite's own wait would stop the whole process, reads and sockets included. */
class RetryingDriver extends SqliteDriver {
  private retrying?: DatabaseConnection;

  constructor(
    private readonly database: SqliteDatabase,
    private readonly signal?: AbortSignal,
  ) {
    super({ database });
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    const connection = await super.acquireConnection();
    this.retrying ??= {
      executeQuery: (query) => this.execute(connection, query),
      streamQuery: (query, size) => connection.streamQuery(query, size),
    };
    return this.retrying;
  }

  /** The write lock is taken first, since a transaction that has begun cannot let others use the connection. */
  override async beginTransaction(connection: DatabaseConnection, settings?: TransactionSettings): Promise<void> {
    await connection.executeQuery(
      CompiledQuery.raw(settings?.accessMode === 'read only' ? 'begin' : 'begin immediate'),
    );
  }

  private async execute<Row>(connection: DatabaseConnection, query: CompiledQuery): Promise<QueryResult<Row>> {
    const mayRetry = !this.database.inTransaction;
    const deadline = performance.now() + LOCK_WAIT_MS;
    for (let pause = 1; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
      try {
        return await connection.executeQuery<Row>(query);
      } catch (error) {
        if (!mayRetry || !isLocked(error) || performance.now() > deadline || this.signal?.aborted) throw error;
      }
      await super.releaseConnection();
      await sleep(pause);
      await super.acquireConnection();
    }
  }
}

/** SQLite can roll back a half-made migration, though Kysely does not assume so. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

export function sqliteDialect(
  connection: DatabaseSyncInstance,
  close: () => void,
  signal?: AbortSignal,
): SqliteDialect {
  const database = withStatementCache(connection, close);
  return Object.assign(new SqliteDialect({ database }), {
    createDriver: () => new RetryingDriver(database, signal),
    createAdapter: () => new TransactionalAdapter(),
  });
}
