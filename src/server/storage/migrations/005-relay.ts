import type { Kysely } from 'kysely';
import { key, required } from './columns.ts';

export async function createRelay({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('relays')
    .addColumn('code', 'text', key)
    .addColumn('host', 'text', required)
    .addColumn('seen_at', 'bigint', required)
    .execute();
}
