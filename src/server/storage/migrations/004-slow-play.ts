import type { Kysely } from 'kysely';
import { key, required } from './columns.ts';

export async function createSlowPlay({ schema }: Kysely<unknown>): Promise<void> {
  const statements = [
    schema
      .createTable('notes')
      .addColumn('user_id', 'text', required)
      .addColumn('table_id', 'text', required)
      .addColumn('body', 'text', required)
      .addPrimaryKeyConstraint('notes_key', ['user_id', 'table_id']),
    schema
      .createTable('push_keys')
      .addColumn('id', 'smallint', key)
      .addColumn('public_key', 'text', required)
      .addColumn('private_key', 'text', required),
    schema
      .createTable('push_subscriptions')
      .addColumn('token_hash', 'text', key)
      .addColumn('user_id', 'text', required)
      .addColumn('request', 'text', required),
    schema
      .createTable('push_notices')
      .addColumn('token_hash', 'text', required)
      .addColumn('table_id', 'text', required)
      .addColumn('turn', 'text', required)
      .addColumn('position', 'integer', required)
      .addPrimaryKeyConstraint('push_notices_key', ['token_hash', 'table_id']),
  ];
  for (const statement of statements) await statement.execute();
}
