import { distinctNames } from '../../protocol/names.ts';
import type { RatingChange, RatingMovement } from '../../protocol/ratings.ts';
import type { Database, Schema } from '../storage/schema.ts';

export const MOVEMENT = ['rating_before', 'rating_after', 'provisional'] as const;

export function movementOf(row: Pick<Schema['results'], (typeof MOVEMENT)[number]>): RatingMovement | null {
  const { rating_before: before, rating_after: after } = row;
  return before === null || after === null ? null : { before, after, provisional: row.provisional === 1 };
}

/** How a counted table moved its players' ratings, the greatest gain first. */
export async function ratingChanges(db: Database, table: string): Promise<RatingChange[]> {
  const rows = await db
    .selectFrom('results')
    .innerJoin('users', 'users.id', 'results.user_id')
    .select(['users.id', 'name', 'kind', ...MOVEMENT])
    .where('table_id', '=', table)
    .orderBy((row) => row('rating_before', '-', row.ref('rating_after')))
    .execute();
  const names = distinctNames(rows, (id) => rows.some((row) => row.id === id && row.kind === 'deleted'));
  return rows.flatMap((row) => {
    const movement = movementOf(row);
    return movement ? [{ person: row.id, name: names.get(row.id) ?? row.name, ...movement }] : [];
  });
}
