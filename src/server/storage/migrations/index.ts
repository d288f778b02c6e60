import { type Migration, Migrator, sql } from 'kysely';
import { Refused } from '../../../engine/refused.ts';
import type { Database } from '../schema.ts';
import { createRoomsAndTables } from './001-rooms-and-tables.ts';
import { createAccounts } from './002-accounts.ts';
import { createHall } from './003-hall.ts';
import { createSlowPlay } from './004-slow-play.ts';
import { createRelay } from './005-relay.ts';
import { addSiteIdAndUserColumns } from './006-site-id-idle-sessions-lookalike-names.ts';
import { addUpkeepAndRetryColumns } from './007-table-upkeep-and-push-retries.ts';
import { createBackupsAndRelayGuests } from './008-device-backups-and-relay-guests.ts';
import { wakeDesertedTables } from './009-wake-deserted-tables.ts';
import { createRevocations } from './010-revocations.ts';
import { addMyGamesColumns } from './011-deadlines-pauses-and-seen-results.ts';

/** In order. A released migration is never edited. */
const MIGRATIONS: Record<string, Migration> = {
  '001-rooms-and-tables': { up: createRoomsAndTables },
  '002-accounts': { up: createAccounts },
  '003-hall': { up: createHall },
  '004-slow-play': { up: createSlowPlay },
  '005-relay': { up: createRelay },
  '006-site-id-idle-sessions-lookalike-names': { up: addSiteIdAndUserColumns },
  '007-table-upkeep-and-push-retries': { up: addUpkeepAndRetryColumns },
  '008-device-backups-and-relay-guests': { up: createBackupsAndRelayGuests },
  '009-wake-deserted-tables': { up: wakeDesertedTables },
  '010-revocations': { up: createRevocations },
  '011-deadlines-pauses-and-seen-results': { up: addMyGamesColumns },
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
