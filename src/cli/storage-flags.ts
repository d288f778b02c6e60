import { resolve } from 'node:path';
import type { StoragePlace } from '../server/storage/open.ts';

export interface StorageFlags {
  data: string;
  database?: string;
}

export function storagePlace({ data, database }: StorageFlags): StoragePlace {
  return { dataFolder: resolve(data), databaseUrl: database || undefined };
}

/** For the screen: a database's address without its password. */
export function describePlace({ dataFolder, databaseUrl }: StoragePlace): string {
  if (databaseUrl === undefined) return dataFolder;
  const url = URL.canParse(databaseUrl) ? new URL(databaseUrl) : null;
  return url ? `PostgreSQL at ${url.host}${url.pathname}` : 'PostgreSQL';
}
