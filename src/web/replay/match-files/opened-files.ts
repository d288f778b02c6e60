// The match files that this browser has opened, so that a replay's address survives a reload.

import { type DBSchema, openDB } from 'idb';
import { navigate } from 'wouter/use-browser-location';
import type { MatchFile } from '../../../engine/match-file.ts';
import { refuseIfOversized } from '../../../engine/match-text.ts';
import { randomHex } from '../../../engine/proof.ts';
import { t } from '../../../i18n/translate.ts';
import { LIMITS } from '../../../protocol/limits.ts';
import { cachedQuery, queryClient } from '../../api/query.ts';
import { fileNameOf } from './download.ts';

const FILES_KEPT = 20;

export interface KeptFile {
  name: string;
  bytes: Uint8Array;
  /** The table that it came from, if this browser was there. */
  table?: string;
}

interface Schema extends DBSchema {
  files: { key: string; value: KeptFile };
}

const databaseQuery = cachedQuery(['matchFileStore'], () =>
  openDB<Schema>('turnhall-match-files', 1, { upgrade: (fresh) => void fresh.createObjectStore('files') }),
);

/** The fallback for a browser without storage. */
const latest = new Map<string, KeptFile>();

async function store(key: string, file: KeptFile): Promise<void> {
  const db = await queryClient.fetchQuery(databaseQuery);
  await db.put('files', file, key);
  const keys = await db.getAllKeys('files');
  for (const old of keys.slice(0, -FILES_KEPT)) await db.delete('files', old);
}

async function keepAndShow(file: KeptFile): Promise<void> {
  // Keys sort by age.
  const key = Date.now().toString(36) + randomHex(2);
  await store(key, file).catch(() => latest.set(key, file));
  navigate(`/replay/file/${key}`);
}

export async function keptFile(key: string): Promise<KeptFile | undefined> {
  return latest.get(key) ?? (await queryClient.fetchQuery(databaseQuery)).get('files', key);
}

/** Goes to the replay of a file that was picked or dropped. */
export async function openFile(file: File): Promise<void> {
  refuseIfOversized(file.size, LIMITS.replay.bytes);
  const buffer = await file.arrayBuffer().catch((cause) => {
    throw new Error(t('replay.unreadableFile', { file: file.name }), { cause });
  });
  await keepAndShow({ name: file.name, bytes: new Uint8Array(buffer) });
}

/** Goes to the replay of a match that the server does not hold. */
export function openMatch(match: MatchFile, table: string): Promise<void> {
  return keepAndShow({ name: fileNameOf(match), bytes: new TextEncoder().encode(JSON.stringify(match)), table });
}
