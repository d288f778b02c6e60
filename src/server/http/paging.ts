// Lists are paged by the key of their last row, so a deep page costs no more than the first, and new rows shift nothing.
import { type RawBuilder, sql } from 'kysely';
import * as z from 'zod';
import type { Page } from '../../protocol/lobby.ts';

/** The number that a list is sorted by, and the id that breaks ties. */
export type Cursor = readonly [value: number, id: string];

export const cursorSchema = z
  .string()
  .regex(/^-?\d{1,15}\.[\w-]{0,64}$/, 'expected the "next" of an earlier page')
  .transform((text): Cursor => {
    const [value, id] = text.split('.');
    return [Number(value), id];
  })
  .optional();

/** Makes a page out of rows that were asked for with a limit of `size + 1`. */
export function paged<Row>(rows: Row[], size: number, cursorOf: (row: Row) => Cursor): Page<Row> {
  return { items: rows.slice(0, size), next: rows.length > size ? cursorOf(rows[size - 1]).join('.') : null };
}

/** Numbers in a cursor come from the caller, and may be too large for the column that they are compared with. */
export const wide = (value: number): RawBuilder<number> => sql<number>`cast(${value} as bigint)`;
