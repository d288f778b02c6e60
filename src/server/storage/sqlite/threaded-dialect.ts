// A server's way to SQLite. One thread writes and another reads, so that neither holds up the main thread or the other.
import { setTimeout as sleep } from 'node:timers/promises';
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import type { LogWrite, LogWriter } from '../log-writes.ts';
import { isLocked, TransactionalAdapter } from './dialect.ts';
import { errorOf, SqliteThread } from './thread.ts';
import type { Fault, Request } from './worker.ts';

/** How long a write waits for another program to release the database. */
const LOCK_WAIT_MS = 3_000;
const LONGEST_PAUSE_MS = 100;

class ThreadConnection implements DatabaseConnection {
  /** Set while a transaction is open. It stays with its thread, so that it fails whole if that ends. */
  thread: SqliteThread | null = null;

  constructor(private readonly driver: ThreadedDriver) {}

  executeQuery<Row>({ sql, parameters, query }: CompiledQuery): Promise<QueryResult<Row>> {
    if (this.thread) return this.thread.ask({ sql, parameters });
    return query.kind === 'SelectQueryNode'
      ? this.driver.read({ sql, parameters })
      : this.driver.write({ sql, parameters });
  }

  streamQuery(): never {
    throw new Error('Only a command streams from SQLite, and it needs no thread.');
  }
}

class ThreadedDriver implements Driver {
  private writer?: SqliteThread;
  private reader?: SqliteThread;
  private isWriting = false;
  private readonly queue: (() => void)[] = [];

  constructor(
    private readonly start: () => SqliteThread,
    private readonly closed: () => void,
    private readonly signal: AbortSignal,
  ) {}

  async init(): Promise<void> {}

  async acquireConnection(): Promise<ThreadConnection> {
    return new ThreadConnection(this);
  }

  async releaseConnection(): Promise<void> {}

  read<Answer>(request: Request): Promise<Answer> {
    if (!this.reader || this.reader.ended) this.reader = this.start();
    return this.reader.ask(request);
  }

  async write<Answer>(request: Request): Promise<Answer> {
    const [answer] = await this.takeWriter<Answer>(request);
    this.releaseWriter();
    return answer;
  }

  async beginTransaction(connection: ThreadConnection): Promise<void> {
    [, connection.thread] = await this.takeWriter({ sql: 'begin immediate', parameters: [] });
  }

  async commitTransaction(connection: ThreadConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('commit'));
    connection.thread = null;
    this.releaseWriter();
  }

  async rollbackTransaction(connection: ThreadConnection): Promise<void> {
    const { thread } = connection;
    if (!thread) return;
    connection.thread = null;
    await thread.ask({ sql: 'rollback', parameters: [] }).catch(() => thread.close());
    this.releaseWriter();
  }

  async destroy(): Promise<void> {
    await this.reader?.close();
    // On a full disk the write-ahead log stays, and the next start reads it.
    await this.write({ sql: 'pragma wal_checkpoint(truncate)', parameters: [] }).catch(() => undefined);
    await this.writer?.close();
    this.closed();
  }

  /** Waits its turn at the writer and keeps it. While another program holds the database, it steps aside between tries. */
  private async takeWriter<Answer>(request: Request): Promise<[Answer, SqliteThread]> {
    const deadline = performance.now() + LOCK_WAIT_MS;
    for (let pause = 1; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
      if (this.isWriting) await new Promise<void>((resolve) => this.queue.push(resolve));
      this.isWriting = true;
      try {
        if (!this.writer || this.writer.ended) this.writer = this.start();
        return [await this.writer.ask<Answer>(request), this.writer];
      } catch (error) {
        this.releaseWriter();
        if (!isLocked(error) || performance.now() > deadline || this.signal.aborted) throw error;
      }
      await sleep(pause);
    }
  }

  private releaseWriter(): void {
    const next = this.queue.shift();
    if (next) next();
    else this.isWriting = false;
  }
}

/** It also commits whole batches of appends, in one message to the thread. */
class ThreadedAdapter extends TransactionalAdapter implements LogWriter {
  constructor(private readonly driver: ThreadedDriver) {
    super();
  }

  async writeLogs(writes: LogWrite[]): Promise<(boolean | Error)[]> {
    const outcomes = await this.driver.write<(boolean | Fault)[]>({ writes });
    return outcomes.map((outcome) => (typeof outcome === 'boolean' ? outcome : errorOf(outcome)));
  }
}

export function threadedDialect(file: string, pragmas: string, closed: () => void, signal: AbortSignal): Dialect {
  const driver = new ThreadedDriver(() => new SqliteThread(file, pragmas), closed, signal);
  return {
    createDriver: () => driver,
    createAdapter: () => new ThreadedAdapter(driver),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}
