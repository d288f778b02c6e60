import type { Kysely } from 'kysely';
import { key, required } from './columns.ts';

export async function createRoomsAndTables({ schema }: Kysely<unknown>): Promise<void> {
  const statements = [
    schema
      .createTable('log')
      .addColumn('log', 'text', required)
      .addColumn('position', 'integer', required)
      .addColumn('body', 'text', required)
      .addPrimaryKeyConstraint('log_key', ['log', 'position']),
    schema
      .createTable('users')
      .addColumn('id', 'text', key)
      .addColumn('name', 'text', required)
      .addColumn('created_at', 'bigint', required),
    schema
      .createTable('sessions')
      .addColumn('token_hash', 'text', key)
      .addColumn('user_id', 'text', required)
      .addColumn('created_at', 'bigint', required),
    schema.createIndex('sessions_by_user').on('sessions').column('user_id'),
    schema
      .createTable('rooms')
      .addColumn('code', 'text', key)
      .addColumn('owner', 'text', required)
      .addColumn('listed', 'smallint', required)
      .addColumn('table_id', 'text', required)
      .addColumn('created_at', 'bigint', required),
    schema
      .createTable('tables')
      .addColumn('id', 'text', key)
      .addColumn('room', 'text', required)
      .addColumn('game', 'text', required)
      .addColumn('status', 'text', required)
      .addColumn('rated', 'smallint', required)
      .addColumn('staged', 'smallint', required)
      .addColumn('seats', 'smallint', required)
      .addColumn('free_seats', 'smallint', required)
      .addColumn('outcome', 'text')
      .addColumn('due_at', 'bigint')
      .addColumn('waiting', 'integer', required)
      .addColumn('created_at', 'bigint', required)
      .addColumn('finished_at', 'bigint'),
    schema.createIndex('tables_by_due').on('tables').column('due_at').where('due_at', 'is not', null),
    schema
      .createTable('players')
      .addColumn('table_id', 'text', required)
      .addColumn('user_id', 'text', required)
      .addColumn('seat', 'smallint', required)
      .addColumn('started', 'smallint', required)
      .addColumn('gave_up', 'smallint', required)
      .addColumn('won', 'smallint', required)
      .addColumn('finished_at', 'bigint')
      .addPrimaryKeyConstraint('players_key', ['table_id', 'user_id']),
    schema.createIndex('players_by_user').on('players').columns(['user_id', 'finished_at']),
    schema
      .createTable('scores')
      .addColumn('game', 'text', required)
      .addColumn('with_bots', 'smallint', required)
      .addColumn('user_id', 'text', required)
      .addColumn('points', 'bigint', required)
      .addPrimaryKeyConstraint('scores_key', ['user_id', 'game', 'with_bots']),
    schema.createIndex('scores_by_points').on('scores').columns(['game', 'with_bots', 'points']),
    schema
      .createTable('heartbeat')
      .addColumn('id', 'smallint', key)
      .addColumn('beat_at', 'bigint', required)
      .addColumn('downtime', 'bigint', required),
  ];
  for (const statement of statements) await statement.execute();
}
