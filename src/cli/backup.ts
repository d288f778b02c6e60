import { resolve } from 'node:path';
import { Refused } from '../engine/refused.ts';
import { backUp, moveToPostgres, restore as restoreSite } from '../server/storage/backup.ts';
import { EXIT, print, showProgress } from './output.ts';
import { describePlace, type StorageFlags, storagePlace } from './storage-flags.ts';

type Flags = StorageFlags & { json?: boolean };

const progress = (rows: number): void => showProgress(() => `${rows} rows copied`);

export async function backup(path: string, flags: Flags): Promise<number> {
  const [place, file] = [storagePlace(flags), resolve(path)];
  await backUp(place, file, progress);
  print(flags.json, { file }, () => `Backed up ${describePlace(place)} to ${file}.`);
  return EXIT.fine;
}

export async function restore(path: string, flags: Flags): Promise<number> {
  const place = storagePlace(flags);
  const rows = await restoreSite(resolve(path), place, progress);
  print(flags.json, { rows }, () => `Restored ${rows} rows into ${describePlace(place)}.`);
  return EXIT.fine;
}

export async function migrate(flags: Flags): Promise<number> {
  const { dataFolder, databaseUrl } = storagePlace(flags);
  if (databaseUrl === undefined)
    throw new Refused('noDatabase', 'Name the PostgreSQL database to move into with --database.');
  const rows = await moveToPostgres({ dataFolder, databaseUrl }, progress);
  print(
    flags.json,
    { rows },
    () => `Copied ${rows} rows. From now on, serve with --database; ${dataFolder} is no longer needed.`,
  );
  return EXIT.fine;
}
