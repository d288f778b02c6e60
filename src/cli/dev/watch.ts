import { type FSWatcher, readdirSync, watch } from 'node:fs';
import { join } from 'node:path';

const DEBOUNCE_MS = 100;
const RETRY_MS = 1_000;
const IGNORED = /^(\.|node_modules$)/;
/** What a build can read, or a folder. */
const SOURCE = /\.([cm]?[jt]sx?|json|css|svg|png|po)$|^[^.]+$/;

function foldersUnder(folder: string): string[] {
  const inner = readdirSync(folder, { withFileTypes: true }).filter(
    (one) => one.isDirectory() && !IGNORED.test(one.name),
  );
  return [folder, ...inner.flatMap(({ name }) => foldersUnder(join(folder, name)))];
}

/** Calls `onChange` after each save until `signal` aborts. A recursive `watch` would take in all of node_modules. */
export function watchSources(root: string, onChange: () => void, signal: AbortSignal): void {
  const watchers: FSWatcher[] = [];
  let timer: NodeJS.Timeout | undefined;

  const changed = (_event: string, name: string | null): void => {
    if (name !== null && (IGNORED.test(name) || !SOURCE.test(name))) return;
    clearTimeout(timer);
    timer = setTimeout(refresh, DEBOUNCE_MS);
  };
  const refresh = (): void => {
    if (!signal.aborted && watchFolders()) onChange();
  };
  const watchFolders = (): boolean => {
    for (const watcher of watchers.splice(0)) watcher.close();
    try {
      for (const folder of foldersUnder(root))
        watchers.push(watch(folder, { persistent: false }, changed).on('error', () => changed('error', null)));
      return true;
    } catch {
      // A folder is missing for now, as when a branch is switched.
      timer = setTimeout(refresh, RETRY_MS).unref();
      return false;
    }
  };
  watchFolders();
}
