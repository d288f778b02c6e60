import { type Migration, Migrator, sql } from 'kysely';
import { Refused } from '../../../engine/refused.ts';
import type { Database } from '../schema.ts';
import { createRoomsAndTables } from './001-rooms-and-tables.ts';
import { createAccounts } from './002-accounts.ts';
import { createHall } from './003-hall.ts';
import { createSlowPlay } from './004-slow-play.ts';
import { createRelay } from './005-relay.ts';
import { extendUsers } from './006-users.ts';
import { extendLobby } from './007-lobby.ts';
import { createDeviceCopies } from './008-device-copies.ts';
import { extendResults } from './009-results.ts';

/** In order. A released migration is never edited. */
const MIGRATIONS: Record<string, Migration> = {
  '001-rooms-and-tables': { up: createRoomsAndTables },
  '002-accounts': { up: createAccounts },
  '003-hall': { up: createHall },
  '004-slow-play': { up: createSlowPlay },
  '005-relay': { up: createRelay },
  '006-users': { up: extendUsers },
  '007-lobby': { up: extendLobby },
  '008-device-copies': { up: createDeviceCopies },
  '009-results': { up: extendResults },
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
