import { nextTurn } from '../../engine/steps.ts';
import type { Commit } from '../../room/entries.ts';
import type { Append, Store } from '../../room/services.ts';
import { type LogWrite, type LogWriter, logWriteOf } from './log-writes.ts';
import { postgresLogWriter } from './postgres/log-writer.ts';
import type { Database } from './schema.ts';

/** A longer log is read in parts, so that parsing one does not hold up the main thread. */
const ROWS_AT_ONCE = 500;

interface Waiting {
  write: LogWrite;
  resolve(stored: boolean): void;
  reject(error: unknown): void;
}

/** The logs in SQL. Appends that arrive during one commit share the next, and so one sync to disk. */
export class LogStore implements Store {
  private waiting: Waiting[] = [];
  private committing: Promise<void> | null = null;
  private readonly writer: LogWriter;

  constructor(
    private readonly db: Database,
    readonly shared: boolean,
  ) {
    const { adapter } = db.getExecutor();
    this.writer = 'writeLogs' in adapter ? (adapter as LogWriter) : postgresLogWriter(db);
  }

  async read(log: string, from: number): Promise<Commit[]> {
    const commits: Commit[] = [];
    for (;;) {
      const rows = await this.db
        .selectFrom('log')
        .select(['position', 'body'])
        .where('log', '=', log)
        .where('position', '>=', from + commits.length)
        .orderBy('position')
        .limit(ROWS_AT_ONCE)
        .execute();
      for (const { position, body } of rows) {
        const expected = from + commits.length;
        if (position !== expected) throw new SyntaxError(`The log of ${log} lacks position ${expected}.`);
        commits.push(JSON.parse(body));
      }
      if (rows.length < ROWS_AT_ONCE) return commits;
      await nextTurn();
    }
  }

  append(appends: Append[]): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ write: logWriteOf(this.db, appends), resolve, reject });
      this.committing ??= this.commitAll();
    });
  }

  async drain(): Promise<void> {
    await this.committing;
  }

  private async commitAll(): Promise<void> {
    while (this.waiting.length > 0) {
      await new Promise(setImmediate);
      const batch = this.waiting;
      this.waiting = [];
      const outcomes = await this.writer
        .writeLogs(batch.map(({ write }) => write))
        .catch((error: Error) => batch.map(() => error));
      for (const [index, outcome] of outcomes.entries()) {
        if (typeof outcome === 'boolean') batch[index].resolve(outcome);
        else batch[index].reject(outcome);
      }
    }
    this.committing = null;
  }
}
