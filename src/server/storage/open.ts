import { migrate } from './migrations/index.ts';
import type { Database } from './schema.ts';

/** Where a site keeps its data: in PostgreSQL if it has an address, and otherwise in SQLite in the folder. */
export interface StoragePlace {
  dataFolder: string;
  databaseUrl?: string;
}

/** A server asks for a data folder `alone`; a command beside it does not. */
export interface Access {
  alone: boolean;
}

export async function connect({ dataFolder, databaseUrl }: StoragePlace, access: Access): Promise<Database> {
  if (databaseUrl === undefined) return (await import('./sqlite.ts')).openSqlite(dataFolder, access);
  return (await import('./postgres.ts')).openPostgres(databaseUrl);
}

/** Opens a database, brought up to date. */
export async function openDatabase(place: StoragePlace, access: Access): Promise<Database> {
  const db = await connect(place, access);
  try {
    await migrate(db);
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}
