// Decides when this browser's games are backed up and restored.
import { Refused } from '../../../engine/refused.ts';
import { Store } from '../../../engine/store.ts';
import { DATABASE_NAME } from '../../../local-host/store/indexed-db-store.ts';
import { client } from '../../api/client.ts';
import { cachedQuery, queryClient } from '../../api/query.ts';
import { messageOf } from '../../components/Toasts.tsx';
import { openStore } from '../device/store.ts';
import { BackupSync } from './backup-sync.ts';

/** Moves that follow each other this closely go in one upload. */
const BATCH_MS = 1_000;
const RETRY_MS = 15_000;
/** A page waits this long for a game that may be on the server. */
const RESTORE_TIMEOUT_MS = 10_000;

/** False over plain HTTP, which has no `navigator.storage`. */
export const isPersistent = async (): Promise<boolean> =>
  (await navigator.storage?.persisted?.().catch(() => false)) ?? false;

const backupsQuery = cachedQuery(['backups'], async () => new BackupSync(await openStore(), client, isPersistent));
const openBackups = (): Promise<BackupSync> => queryClient.fetchQuery(backupsQuery);

/** Why the server's copies are behind, if they are. */
export const backupProblem = new Store<string | null>(null);
let retry: ReturnType<typeof setTimeout> | undefined;

function noteFailure(error: unknown): void {
  if (error instanceof Refused && error.code === 'noShelf') return;
  backupProblem.set(messageOf(error));
  clearTimeout(retry);
  retry = setTimeout(syncAll, RETRY_MS);
}

async function restore(): Promise<void> {
  await (await openBackups()).restore();
}

async function syncAll(): Promise<void> {
  try {
    await restore().finally(async () => (await openBackups()).upload());
    backupProblem.set(null);
  } catch (error) {
    noteFailure(error);
  }
}

/** Resolves when the games that only the server had are back, or when it cannot be reached. */
export function restoreGames(): Promise<unknown> {
  return Promise.race([
    restore().catch(noteFailure),
    new Promise((resolve) => setTimeout(resolve, RESTORE_TIMEOUT_MS)),
  ]);
}

/** `remove` deletes the game from this browser. */
export async function deleteWithBackup(code: string, remove: () => Promise<void>): Promise<void> {
  await (await openBackups()).markDeleted(code);
  await remove();
  await restoreGames();
}

export function keepBackups(): void {
  const changed = new Set<string>();
  const flush = (): void => {
    for (const code of changed)
      openBackups()
        .then((backups) => backups.upload(code))
        .catch(noteFailure);
    changed.clear();
  };
  new BroadcastChannel(DATABASE_NAME).onmessage = ({ data }) => {
    if (changed.size === 0) setTimeout(flush, BATCH_MS);
    changed.add(data.code);
  };
  document.addEventListener('visibilitychange', flush);
  addEventListener('online', syncAll);
  void syncAll();
}
