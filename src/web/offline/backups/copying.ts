// The page's one `Copier`, and when it works.
import { Refused } from '../../../engine/refused.ts';
import { DATABASE_NAME } from '../../../local-host/store/indexed-db-store.ts';
import { client } from '../../api/session.ts';
import { once } from '../../lib/loading.ts';
import { Store } from '../../lib/store.ts';
import { openStore } from '../stored-rooms.ts';
import { BackupSync } from './backup-sync.ts';

/** Moves that follow each other this closely go in one upload. */
const GATHER_MS = 1_000;
const RETRY_MS = 15_000;
/** A page waits this long for a game that may be on the server. */
const PATIENCE_MS = 10_000;

/** Plain HTTP cannot ask. */
export const isPersistent = async (): Promise<boolean> =>
  (await navigator.storage?.persisted?.().catch(() => false)) ?? false;

const openCopier = once(async () => new BackupSync(await openStore(), client, isPersistent));

/** Why the server's copies are behind, if they are. */
export const copyProblem = new Store<string | null>(null);
let retry: ReturnType<typeof setTimeout> | undefined;

function noteFailure(error: unknown): void {
  if (error instanceof Refused && error.code === 'noShelf') return;
  copyProblem.set(error instanceof Error ? error.message : String(error));
  clearTimeout(retry);
  retry = setTimeout(syncAll, RETRY_MS);
}

async function restore(): Promise<void> {
  await (await openCopier()).restore();
}

async function syncAll(): Promise<void> {
  try {
    await restore().finally(async () => (await openCopier()).upload());
    copyProblem.set(null);
  } catch (error) {
    noteFailure(error);
  }
}

/** Resolves when the games that only the server had are back, or when it cannot be reached. */
export function restoreGames(): Promise<unknown> {
  return Promise.race([restore().catch(noteFailure), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}

/** `remove` takes the game off the shelf. */
export async function deleteWithCopy(code: string, remove: () => Promise<void>): Promise<void> {
  await (await openCopier()).markDeleted(code);
  await remove();
  await restoreGames();
}

export function keepCopies(): void {
  const changed = new Set<string>();
  const flush = (): void => {
    for (const code of changed)
      openCopier()
        .then((copier) => copier.upload(code))
        .catch(noteFailure);
    changed.clear();
  };
  new BroadcastChannel(DATABASE_NAME).onmessage = ({ data }) => {
    if (changed.size === 0) setTimeout(flush, GATHER_MS);
    changed.add(data.code);
  };
  document.addEventListener('visibilitychange', flush);
  addEventListener('online', syncAll);
  void syncAll();
}
