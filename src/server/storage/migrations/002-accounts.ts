import { type Kysely, sql } from 'kysely';
import { key, required } from './columns.ts';

export async function createAccounts({ schema }: Kysely<unknown>): Promise<void> {
  // SQLite adds one column to a statement.
  const users = schema.alterTable('users');
  const statements = [
    users.addColumn('kind', 'text', (column) => required(column).defaultTo('guest')),
    users.addColumn('admin', 'smallint', (column) => required(column).defaultTo(0)),
    users.addColumn('name_key', 'text'),
    users.addColumn('password_hash', 'text'),
    users.addColumn('keeper', 'text'),
    users.addColumn('banned_at', 'bigint'),
    users.addColumn('ban_reason', 'text'),
    schema.createIndex('users_by_name').on('users').column('name_key').unique(),
    schema.createIndex('users_by_keeper').on('users').column('keeper').where('keeper', 'is not', null),
    schema.createIndex('users_by_ban').on('users').column('banned_at').where('banned_at', 'is not', null),
    schema.createIndex('users_deleted').on('users').column('id').where(sql.ref('kind'), '=', 'deleted'),
    schema
      .createTable('password_tries')
      .addColumn('source', 'text', key)
      .addColumn('tries', 'integer', required)
      .addColumn('next_at', 'bigint', required),
    schema
      .createTable('arrivals')
      .addColumn('user_id', 'text', required)
      .addColumn('room', 'text', required)
      .addPrimaryKeyConstraint('arrivals_key', ['user_id', 'room']),
    schema
      .createTable('mutes')
      .addColumn('user_id', 'text', required)
      .addColumn('muted', 'text', required)
      .addPrimaryKeyConstraint('mutes_key', ['user_id', 'muted']),
    schema.createIndex('mutes_by_muted').on('mutes').column('muted'),
    schema
      .createTable('reports')
      .addColumn('id', 'text', key)
      .addColumn('reporter', 'text', required)
      .addColumn('author', 'text', required)
      .addColumn('room', 'text')
      .addColumn('line', 'text', required)
      .addColumn('text', 'text', required)
      .addColumn('note', 'text', required)
      .addColumn('created_at', 'bigint', required)
      .addUniqueConstraint('reports_once', ['reporter', 'line']),
    schema.createIndex('reports_by_age').on('reports').column('created_at'),
    schema.createIndex('reports_by_author').on('reports').column('author'),
    schema.createIndex('tables_unfinished').on('tables').column('created_at').where(sql.ref('finished_at'), 'is', null),
  ];
  for (const statement of statements) await statement.execute();
}
