// A backup is one SQLite file, whichever database it was taken from, and it can be restored into either.
import { constants, existsSync } from 'node:fs';
import { chmod, copyFile, rename } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { sql } from 'kysely';
import { Refused } from '../../engine/refused.ts';
import { copySite, isPostgres } from './copy.ts';
import { lastMigration, migrate } from './migrations/index.ts';
import { connect, openDatabase, type StoragePlace } from './open.ts';
import type { Database } from './schema.ts';
import { inScratchFolder } from './scratch-folder.ts';
import { databaseFile, OWNER_ONLY } from './sqlite/open.ts';

type Progress = (rows: number) => void;

async function using<Value>(opening: Promise<Database>, work: (db: Database) => Promise<Value>): Promise<Value> {
  const db = await opening;
  try {
    return await work(db);
  } finally {
    await db.destroy();
  }
}

function refuseIfMissing({ dataFolder, databaseUrl }: StoragePlace): void {
  if (databaseUrl === undefined && !existsSync(databaseFile(dataFolder))) {
    throw new Refused('noSite', `There is no Turnhall data in ${dataFolder}; name its folder with --data.`);
  }
}

/** It may be taken while serving. It does not migrate, so a backup before an upgrade changes nothing. */
export async function backUp(place: StoragePlace, file: string, progress: Progress): Promise<void> {
  refuseIfMissing(place);
  if (existsSync(file)) throw new Refused('fileExists', `${file} already exists, and is left as it is.`);
  await using(connect(place, { alone: false }), (db) =>
    inScratchFolder(dirname(file), async (dataFolder) => {
      const version = await lastMigration(db);
      if (version === null) throw new Refused('noSite', 'There is no Turnhall data in that database.');
      const whole = join(dataFolder, 'backup');
      const writeWhole = (from: Database): Promise<unknown> => sql`vacuum into ${whole}`.execute(from);
      if (isPostgres(db)) {
        await using(connect({ dataFolder }, { alone: false }), async (copy) => {
          await migrate(copy, version);
          await copySite(db, copy, progress);
          await writeWhole(copy);
        });
      } else await writeWhole(db);
      await chmod(whole, OWNER_ONLY);
      // Only a whole backup ever has the name.
      await rename(whole, file);
    }),
  );
}

/** Restores into an empty place. A backup from an earlier release is migrated on a copy. Gives the rows copied. */
export function restore(file: string, place: StoragePlace, progress: Progress): Promise<number> {
  const notBackup = (): never => {
    throw new Refused('notBackup', `${file} cannot be read as a whole Turnhall backup.`);
  };
  return inScratchFolder(tmpdir(), async (dataFolder) => {
    await copyFile(file, databaseFile(dataFolder), constants.COPYFILE_FICLONE).catch(notBackup);
    await chmod(databaseFile(dataFolder), OWNER_ONLY);
    return using(connect({ dataFolder }, { alone: false }).catch(notBackup), async (backup) => {
      const { rows } = await sql<{ quick_check: string }>`pragma quick_check`.execute(backup).catch(notBackup);
      if (rows[0].quick_check !== 'ok' || (await lastMigration(backup)) === null) notBackup();
      await migrate(backup);
      return using(openDatabase(place, { alone: true }), (target) => copySite(backup, target, progress));
    });
  });
}

/** Copies a stopped SQLite site into PostgreSQL, and leaves the folder as it is. Gives the rows copied. */
export function moveToPostgres(place: Required<StoragePlace>, progress: Progress): Promise<number> {
  const folder = { dataFolder: place.dataFolder };
  refuseIfMissing(folder);
  return using(openDatabase(folder, { alone: true }), (source) =>
    using(openDatabase(place, { alone: true }), (target) => copySite(source, target, progress)),
  );
}
