import { migrate } from './migrations.ts';
import type { Database } from './schema.ts';

/** Where a site keeps its data: in PostgreSQL if it has an address, and otherwise in SQLite in the folder. */
export interface StoragePlace {
  dataFolder: string;
  databaseUrl?: string;
}

/** Opens a database, brought up to date. A server asks for a data folder `alone`; a command beside it does not. */
export async function openDatabase(
  { dataFolder, databaseUrl }: StoragePlace,
  access: { alone: boolean },
): Promise<Database> {
  const db =
    databaseUrl === undefined
      ? (await import('./sqlite.ts')).openSqlite(dataFolder, access)
      : await (await import('./postgres.ts')).openPostgres(databaseUrl);
  try {
    await migrate(db);
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}
