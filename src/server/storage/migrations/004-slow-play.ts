import type { Kysely } from 'kysely';
import { key, required } from './columns.ts';

export interface SlowPlaySchema {
  /** `body` is JSON, since PostgreSQL's text cannot hold every character that can be typed. */
  notes: { user_id: string; table_id: string; body: string };
  /** One row: the site's VAPID keys. */
  push_keys: { id: number; public_key: string; private_key: string };
  /** It lasts as long as the session that made it. `request` is the JSON that the browser sent. */
  push_subscriptions: { token_hash: string; user_id: string; request: string };
  /** The last turn at a table that a subscription was told of, and how long the log was when that was last checked. */
  push_notices: { token_hash: string; table_id: string; turn: string; position: number };
}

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
