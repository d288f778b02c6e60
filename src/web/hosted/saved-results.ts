// The results of matches that this browser saw as a guest, saved so that they stay when the host leaves.
import { type DBSchema, openDB } from 'idb';
import type { RoomState } from '../../client/room-connection.ts';
import { cachedQuery, queryClient } from '../api/query.ts';

const RESULTS_KEPT = 50;

/** A room as it stood at the end of its last finished match. */
export interface KeptResult extends Pick<RoomState, 'scene' | 'events' | 'chat'> {
  /** Unchecked, as the host sent it. */
  match?: unknown;
}

interface Schema extends DBSchema {
  results: { key: string; value: KeptResult & { keptAt: number }; indexes: { keptAt: number } };
}

const databaseQuery = cachedQuery(['hostedResultStore'], () =>
  openDB<Schema>('turnhall-hosted-results', 1, {
    upgrade: (fresh) => void fresh.createObjectStore('results').createIndex('keptAt', 'keptAt'),
  }),
);

async function store(key: string, result: KeptResult): Promise<void> {
  const db = await queryClient.fetchQuery(databaseQuery);
  await db.put('results', { ...result, keptAt: Date.now() }, key);
  const keys = await db.getAllKeysFromIndex('results', 'keptAt');
  for (const old of keys.slice(0, -RESULTS_KEPT)) if (old !== key) await db.delete('results', old);
}

/** In a browser that stores nothing, a result lasts as long as its connection. */
export const keepResult = (key: string, result: KeptResult): Promise<void> => store(key, result).catch(() => undefined);

export const keptResult = (key: string): Promise<KeptResult | undefined> =>
  queryClient
    .fetchQuery(databaseQuery)
    .then((db) => db.get('results', key))
    .catch(() => undefined);
