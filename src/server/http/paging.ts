// Lists are paged by the key of their last row, so a deep page costs no more than the first, and new rows shift nothing.
import { type RawBuilder, type SqlBool, sql } from 'kysely';
import type { Page } from '../../protocol/paging.ts';

/** The number that a list is sorted by, and the id that breaks ties. */
type SortKey = readonly [value: number, id: string];

/** Makes a page out of rows that were asked for with a limit of `size + 1`. */
export function paged<Row>(rows: Row[], size: number, keyOf: (row: Row) => SortKey): Page<Row> {
  return { items: rows.slice(0, size), next: rows.length > size ? keyOf(rows[size - 1]).join('.') : null };
}

/** The condition for the rows that follow a page's `next`, in a list that is sorted by these columns. */
export function rowsAfter(
  after: string | undefined,
  direction: 'asc' | 'desc',
  ...columns: [value: string, id?: string]
): RawBuilder<SqlBool> {
  if (after === undefined) return sql`true`;
  const [value, id] = after.split('.');
  // The caller's number may be too large for the column.
  const key = [sql`cast(${Number(value)} as bigint)`, id].slice(0, columns.length);
  const refs = columns.map((column = '') => sql.ref(column));
  return sql`(${sql.join(refs)}) ${sql.raw(direction === 'asc' ? '>' : '<')} (${sql.join(key)})`;
}
