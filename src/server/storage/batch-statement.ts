import { CompiledQuery, type RawBuilder, sql } from 'kysely';
import type { Database } from './schema.ts';

const MOST_ROWS = 64;

type Row = readonly (string | number | null)[];

/**
 * A statement over many rows, for the path that every move takes. There, building a query and crossing into the
 * database each cost more than the work itself, so it is built once for each power of two and run on whole runs.
 */
export class BatchStatement {
  private readonly texts = new Map<number, string>();

  /** `row` is one row's placeholders, and `statement` puts a list of such rows in its place. */
  constructor(
    private readonly row: RawBuilder<unknown>,
    private readonly statement: (rows: RawBuilder<unknown>) => RawBuilder<unknown>,
  ) {}

  /** Gives the number of rows that it changed. */
  async run(db: Database, rows: readonly Row[]): Promise<number> {
    let changed = 0;
    for (let from = 0, size = MOST_ROWS; from < rows.length; from += size) {
      while (size > rows.length - from) size /= 2;
      const text = this.texts.get(size) ?? this.statement(sql.join(Array(size).fill(this.row))).compile(db).sql;
      this.texts.set(size, text);
      const { numAffectedRows } = await db.executeQuery(CompiledQuery.raw(text, rows.slice(from, from + size).flat()));
      changed += Number(numAffectedRows);
    }
    return changed;
  }
}
