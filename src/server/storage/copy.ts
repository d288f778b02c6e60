import { type Kysely, PostgresAdapter, sql } from 'kysely';
import { Refused } from '../../engine/refused.ts';
import { lastMigration, migrate } from './migrations/index.ts';
import type { Database } from './schema.ts';

type Row = Record<string, unknown>;
type AnyDatabase = Kysely<Record<string, Row>>;

const ROWS_AT_ONCE = 500;

export const isPostgres = (db: Database | AnyDatabase): boolean => db.getExecutor().adapter instanceof PostgresAdapter;

/** A table's rows, a page at a time, so that a site of any size fits in memory. */
async function* pagesOf(db: AnyDatabase, table: string): AsyncGenerator<Row[]> {
  if (isPostgres(db)) {
    await sql`declare pages cursor for select * from ${sql.table(table)}`.execute(db);
    for (;;) {
      const { rows } = await sql<Row>`fetch ${sql.lit(ROWS_AT_ONCE)} from pages`.execute(db);
      if (rows.length === 0) break;
      yield rows;
    }
    await sql`close pages`.execute(db);
    return;
  }
  let page: Row[] = [];
  for await (const row of db.selectFrom(table).selectAll().stream()) {
    if (page.push(row) < ROWS_AT_ONCE) continue;
    yield page;
    page = [];
  }
  if (page.length > 0) yield page;
}

/** The tables that a database's migrations have made. Any others in it belong to other programs. */
async function ownTables(db: Database): Promise<string[]> {
  const model = (await import('./sqlite/open.ts')).openInMemory();
  try {
    await migrate(model, (await lastMigration(db)) ?? undefined);
    return (await model.introspection.getTables()).filter(({ isView }) => !isView).map(({ name }) => name);
  } finally {
    await model.destroy();
  }
}

async function refuseIfInUse(db: Database): Promise<void> {
  for (const table of ['users', 'log'] as const) {
    if (await db.selectFrom(table).selectAll().limit(1).executeTakeFirst()) {
      throw new Refused('notEmpty', 'The destination already holds a site, and is left as it is. Choose an empty one.');
    }
  }
}

/** Copies a snapshot of a site into an empty database with the same migrations, all or nothing. Gives the rows copied. */
export async function copySite(source: Database, target: Database, progress: (rows: number) => void): Promise<number> {
  await refuseIfInUse(target);
  const tables = await ownTables(target);
  const reading = (source as unknown as AnyDatabase).transaction().setAccessMode('read only');
  let copied = 0;
  await (isPostgres(source) ? reading.setIsolationLevel('repeatable read') : reading).execute((from) =>
    (target as unknown as AnyDatabase).transaction().execute(async (to) => {
      for (const name of tables) {
        await to.deleteFrom(name).execute();
        for await (const rows of pagesOf(from, name)) {
          await to.insertInto(name).values(rows).execute();
          copied += rows.length;
          progress(copied);
          // SQLite answers without yielding, and Ctrl+C must be handled.
          await new Promise(setImmediate);
        }
      }
    }),
  );
  return copied;
}
