import { CompiledQuery, sql } from 'kysely';
import type { Commit } from '../../table/entries.ts';
import type { Append, Store } from '../../table/services.ts';
import {
  projectArrivals,
  projectPoints,
  projectRoom,
  projectTable,
} from './projections.ts';
import type { Database } from './schema.ts';

/** PostgreSQL rolled the commit back to let another node's through, so it can be tried again. */
const DEADLOCK = '40P01';

interface Waiting {
  appends: Append[];
  resolve(stored: boolean): void;
  reject(error: unknown): void;
}

/** The logs in SQL. Appends that arrive in one turn of the event loop share a commit, and so one sync to disk. */
export class LogStore implements Store {
  private waiting: Waiting[] = [];
  private committing: Promise<void> | null = null;
  // Building a query costs several times as much as running it, so the two on every move's path are built once.
  private readonly insertCommit: string;
  private readonly updateDue: string;

  constructor(
    private readonly db: Database,
    readonly shared: boolean,
  ) {
    const insert = db
      .insertInto('log')
      .values({ log: '', position: 0, body: '' });
    this.insertCommit = insert
      .onConflict((conflict) => conflict.doNothing())
      .compile().sql;
    this.updateDue = db
      .updateTable('tables')
      .set({ due_at: 0, waiting: 0 })
      .where('id', '=', '')
      .compile().sql;
  }

  async read(log: string, from: number): Promise<Commit[]> {
    const rows = await this.db
      .selectFrom('log')
      .select(['position', 'body'])
      .where('log', '=', log)
      .where('position', '>=', from)
      .orderBy('position')
      .execute();
    return rows.map(({ position, body }, index) => {
      if (position !== from + index)
        throw new SyntaxError(
          `The log of ${log} lacks position ${from + index}.`,
        );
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
      // Nodes that lock their logs in one order seldom wait for each other in a circle.
      const batch = this.shared
        ? this.waiting.sort((a, b) =>
            a.appends[0].log < b.appends[0].log ? -1 : 1,
          )
        : this.waiting;
      this.waiting = [];
      await this.commit(batch);
    }
    this.committing = null;
  }

  private async commit(batch: Waiting[]): Promise<void> {
    try {
      const outcomes = await this.db
        .transaction()
        .execute(async (transaction) => {
          const stored: boolean[] = [];
          for (const { appends } of batch)
            stored.push(await this.writeAllOrNone(transaction, appends));
          return stored;
        });
      for (const [index, { resolve }] of batch.entries())
        resolve(outcomes[index]);
    } catch (error) {
      if ((error as { code?: string }).code === DEADLOCK)
        this.waiting.push(...batch);
      else for (const { reject } of batch) reject(error);
    }
  }

  /** A position that is taken fails these appends alone, and leaves the rest of the commit standing. */
  private async writeAllOrNone(
    db: Database,
    appends: Append[],
  ): Promise<boolean> {
    const several = appends.length > 1;
    if (several) await sql`savepoint appends`.execute(db);
    for (const { log, position, commit } of appends) {
      const inserted = await db.executeQuery(
        CompiledQuery.raw(this.insertCommit, [
          log,
          position,
          JSON.stringify(commit),
        ]),
      );
      if (inserted.numAffectedRows) continue;
      if (several) await sql`rollback to savepoint appends`.execute(db);
      return false;
    }
    if (several) await sql`release savepoint appends`.execute(db);

    for (const { log, room, arrived, table, due, scored } of appends) {
      if (room) await projectRoom(db, log, room);
      if (arrived?.length) await projectArrivals(db, log, arrived);
      if (table) await projectTable(db, log, table);
      if (due)
        await db.executeQuery(
          CompiledQuery.raw(this.updateDue, [due.at, due.seats, log]),
        );
      if (scored) await projectPoints(db, scored);
    }
    return true;
  }
}
