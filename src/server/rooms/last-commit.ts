import type { Expression, SelectQueryBuilder } from 'kysely';
import type { Commit } from '../../room/entries.ts';
import type { Database, Schema } from '../storage/schema.ts';

export function lastCommit(db: Database, log: Expression<string>): SelectQueryBuilder<Schema, 'log', { body: string }> {
  return db.selectFrom('log').select('body').where('log', '=', log).orderBy('position', 'desc').limit(1);
}

/** A damaged commit counts as very old, since its table cannot be joined. */
export function timeOf(body: string | null): number {
  try {
    return (JSON.parse(body ?? '') as Commit).at;
  } catch {
    return 0;
  }
}
