import { Refused } from '../../engine/refused.ts';
import { isStorageFault } from './faults.ts';
import { migrate } from './migrations/index.ts';
import type { OpenOptions } from './open-options.ts';
import type { Database } from './schema.ts';

const DUPLICATE_TABLE = '42P07';

/** Where a site keeps its data: in PostgreSQL if it has an address, and otherwise in SQLite in the folder. */
export interface StoragePlace {
  dataFolder: string;
  databaseUrl?: string;
}

export async function connect({ dataFolder, databaseUrl }: StoragePlace, options: OpenOptions): Promise<Database> {
  if (databaseUrl === undefined) return (await import('./sqlite/open.ts')).openSqlite(dataFolder, options);
  return (await import('./postgres/open.ts')).openPostgres(databaseUrl, options);
}

/** Opens a database, brought up to date. */
export async function openDatabase(place: StoragePlace, options: OpenOptions): Promise<Database> {
  const db = await connect(place, options);
  try {
    // A migration may take longer than a server lets its queries take.
    if (place.databaseUrl !== undefined && options.signal)
      await (await openDatabase(place, { alone: false })).destroy();
    else await migrate(db);
    return db;
  } catch (error) {
    await db.destroy();
    const { code, message } = error as NodeJS.ErrnoException;
    if (isStorageFault(error as Error))
      throw new Refused('databaseUnreachable', `Turnhall cannot write to its database: ${message}`);
    if (code !== DUPLICATE_TABLE) throw error;
    throw new Refused(
      'nameTaken',
      `Turnhall needs a name that is taken in this database (${message}). Give it a database or a schema of its own.`,
    );
  }
}
