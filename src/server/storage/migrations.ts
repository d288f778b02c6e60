import { type Kysely, type Migration, Migrator, sql } from 'kysely';
import { Refused } from '../../engine/refused.ts';
import { createAccounts } from './002-accounts.ts';
import { createHall } from './003-hall.ts';
import { createSlowPlay } from './004-slow-play.ts';
import { createRelay } from './005-relay.ts';
import { key, required } from './columns.ts';
import type { Database } from './schema.ts';

async function createRoomsAndTables({ schema }: Kysely<unknown>): Promise<void> {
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

/** In order. A released migration is never edited. */
const MIGRATIONS: Record<string, Migration> = {
  '001-rooms-and-tables': { up: createRoomsAndTables },
  '002-accounts': { up: createAccounts },
  '003-hall': { up: createHall },
  '004-slow-play': { up: createSlowPlay },
  '005-relay': { up: createRelay },
};

/** The newest migration that a database has had, or null for an empty one. One from a newer release is refused. */
export async function lastMigration(db: Database): Promise<string | null> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === 'kysely_migration')) return null;
  const { rows } = await sql<{ name: string }>`select name from kysely_migration order by name`.execute(db);
  if (rows.some(({ name }) => !(name in MIGRATIONS))) {
    throw new Refused('newerDatabase', 'The database was written by a newer Turnhall. Upgrade Turnhall to open it.');
  }
  return rows.at(-1)?.name ?? null;
}

/** Brings a database up to date, or as far as the named migration. */
export async function migrate(db: Database, upTo?: string): Promise<void> {
  await lastMigration(db);
  const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
  const { error } = await (upTo === undefined ? migrator.migrateToLatest() : migrator.migrateTo(upTo));
  if (error) throw error;
}
