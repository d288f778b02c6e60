import { type Kysely, sql } from 'kysely';
import { key, required } from './columns.ts';

export async function createHall(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  const tables = schema.alterTable('tables');
  const statements = [
    tables.addColumn('listed', 'smallint', (column) => required(column).defaultTo(0)),
    tables.addColumn('counted', 'smallint', (column) => required(column).defaultTo(0)),
    tables.addColumn('clock', 'text', (column) => required(column).defaultTo('none')),
    tables.addColumn('bots', 'text', (column) => required(column).defaultTo('[]')),
    schema
      .createIndex('tables_listed')
      .on('tables')
      .columns(['status', 'created_at', 'id'])
      .where(sql<boolean>`listed = 1 and finished_at is null`),
    schema
      .createIndex('tables_uncounted')
      .on('tables')
      .column('finished_at')
      .where(sql<boolean>`counted = 0 and finished_at is not null`),
    // With the user in it, the index alone gives a board its order and its ranks.
    schema.dropIndex('scores_by_points'),
    schema.createIndex('scores_by_points').on('scores').columns(['game', 'with_bots', 'points', 'user_id']),
    schema
      .createTable('results')
      .addColumn('user_id', 'text', required)
      .addColumn('number', 'integer', required)
      .addColumn('table_id', 'text', required)
      .addColumn('verdict', 'text', required)
      .addColumn('rating_before', 'integer')
      .addColumn('rating_after', 'integer')
      .addColumn('provisional', 'smallint', required)
      .addPrimaryKeyConstraint('results_key', ['user_id', 'number']),
    schema.createIndex('results_by_table').on('results').columns(['table_id', 'user_id']).unique(),
    schema
      .createTable('tallies')
      .addColumn('user_id', 'text', required)
      .addColumn('game', 'text', required)
      .addColumn('with_bots', 'smallint', required)
      .addColumn('played', 'integer', required)
      .addColumn('won', 'integer', required)
      .addColumn('drawn', 'integer', required)
      .addColumn('gave_up', 'integer', required)
      .addPrimaryKeyConstraint('tallies_key', ['user_id', 'game', 'with_bots']),
    schema
      .createTable('ratings')
      .addColumn('user_id', 'text', required)
      .addColumn('game', 'text', required)
      .addColumn('mu', 'double precision', required)
      .addColumn('sigma', 'double precision', required)
      .addColumn('rating', 'integer', required)
      .addColumn('best', 'integer', required)
      .addColumn('matches', 'integer', required)
      .addColumn('trend', 'text', required)
      .addPrimaryKeyConstraint('ratings_key', ['user_id', 'game']),
    schema.createIndex('ratings_by_rating').on('ratings').columns(['game', 'rating', 'user_id']),
    schema
      .createTable('tickets')
      .addColumn('user_id', 'text', key)
      .addColumn('game', 'text', required)
      .addColumn('rating', 'integer', required)
      .addColumn('since', 'bigint', required)
      .addColumn('seen_at', 'bigint', required)
      .addColumn('bots_since', 'bigint')
      .addColumn('table_id', 'text'),
    schema
      .createTable('lobby_chat')
      .addColumn('position', 'integer', key)
      .addColumn('id', 'text', required)
      .addColumn('user_id', 'text', required)
      .addColumn('text', 'text', required),
    schema.createTable('locks').addColumn('name', 'text', key),
  ];
  for (const statement of statements) await statement.execute();
  await sql`update tables set listed = 1 where id in (select table_id from rooms where listed = 1)`.execute(db);
}
