import { CompiledQuery, sql } from 'kysely';
import type { Commit } from '../../room/entries.ts';
import type { Append, Store } from '../../room/services.ts';
import { BatchStatement } from './batch-statement.ts';
import { isStorageFault } from './faults.ts';
import { projectArrivals, projectPoints, projectRoom, projectTable } from './projections.ts';
import type { Database } from './schema.ts';

/** PostgreSQL rolled the commit back to let another node's through, so it can be tried again. */
const DEADLOCK = '40P01';

const SAVEPOINT = CompiledQuery.raw('savepoint appends');
const BACK_TO_SAVEPOINT = CompiledQuery.raw('rollback to savepoint appends');

interface Waiting {
  appends: Append[];
  resolve(stored: boolean): void;
  reject(error: unknown): void;
}

/** The logs in SQL. Appends that arrive in one turn of the event loop share a commit, and so one sync to disk. */
export class LogStore implements Store {
  private waiting: Waiting[] = [];
  private committing: Promise<void> | null = null;
  private readonly insertCommits = new BatchStatement(
    sql`(${''}, ${0}, ${''})`,
    (rows) => sql`insert into log (log, position, body) values ${rows} on conflict do nothing`,
  );
  private readonly updateDue = new BatchStatement(
    sql`(${''}, cast(${0} as bigint), cast(${0} as integer))`,
    (rows) => sql`update tables set due_at = due.column2, waiting = due.column3
      from (values ${rows}) as due where tables.id = due.column1`,
  );

  constructor(
    private readonly db: Database,
    readonly shared: boolean,
  ) {}

  async read(log: string, from: number): Promise<Commit[]> {
    const rows = await this.db
      .selectFrom('log')
      .select(['position', 'body'])
      .where('log', '=', log)
      .where('position', '>=', from)
      .orderBy('position')
      .execute();
    return rows.map(({ position, body }, index) => {
      if (position !== from + index) throw new SyntaxError(`The log of ${log} lacks position ${from + index}.`);
      return JSON.parse(body);
    });
  }

  append(appends: Append[]): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ appends, resolve, reject });
      this.committing ??= this.commitAll();
    });
  }

  async drain(): Promise<void> {
    await this.committing;
  }

  private async commitAll(): Promise<void> {
    while (this.waiting.length > 0) {
      await new Promise(setImmediate);
      // Nodes that lock their logs in one order seldom deadlock.
      const batch = this.shared
        ? this.waiting.sort((a, b) => (a.appends[0].log < b.appends[0].log ? -1 : 1))
        : this.waiting;
      this.waiting = [];
      await this.commit(batch);
    }
    this.committing = null;
  }

  private async commit(batch: Waiting[]): Promise<void> {
    try {
      const outcomes = await this.db.transaction().execute((db) => this.write(db, batch));
      for (const [index, { resolve }] of batch.entries()) resolve(outcomes[index]);
    } catch (error) {
      if ((error as { code?: string }).code === DEADLOCK) this.waiting.push(...batch);
      else if (batch.length === 1 || isStorageFault(error as Error)) for (const { reject } of batch) reject(error);
      else {
        // One table's rows are at fault. Halving the batch finds it in few commits, and stores the others.
        await this.commit(batch.slice(0, batch.length >> 1));
        await this.commit(batch.slice(batch.length >> 1));
      }
    }
  }

  /** Nearly always the whole batch goes in at once. A position that is taken fails only the appends that it came with. */
  private async write(db: Database, batch: Waiting[]): Promise<boolean[]> {
    if (
      await this.writeAllOrNone(
        db,
        batch.flatMap(({ appends }) => appends),
      )
    )
      return batch.map(() => true);
    const stored: boolean[] = [];
    for (const { appends } of batch) stored.push(await this.writeAllOrNone(db, appends));
    return stored;
  }

  private async writeAllOrNone(db: Database, appends: Append[]): Promise<boolean> {
    const rows = appends.map(({ log, position, commit }) => [log, position, JSON.stringify(commit)]);
    if (rows.length > 1) await db.executeQuery(SAVEPOINT);
    if ((await this.insertCommits.run(db, rows)) < rows.length) {
      if (rows.length > 1) await db.executeQuery(BACK_TO_SAVEPOINT);
      return false;
    }
    const dues = [];
    for (const { log, room, arrived, table, due, scored } of appends) {
      if (room) await projectRoom(db, log, room);
      if (arrived?.length) await projectArrivals(db, log, arrived);
      if (table) await projectTable(db, log, table);
      if (scored) await projectPoints(db, scored);
      if (due) dues.push([log, due.at, due.seats]);
    }
    await this.updateDue.run(db, dues);
    return true;
  }
}
