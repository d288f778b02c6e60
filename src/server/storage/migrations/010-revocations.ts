import type { Kysely } from 'kysely';
import { key } from './columns.ts';

export async function createRevocations({ schema }: Kysely<unknown>): Promise<void> {
  await schema.createTable('revocations').addColumn('token_hash', 'text', key).execute();
}
