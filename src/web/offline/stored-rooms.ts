// Reading the shelf from a page. Whatever plays in a room goes through the worker.

import { type Hosting, IndexedDbStore, type StoredRoom } from '../../local-host/store/indexed-db-store.ts';
import { relayCodeOf } from '../../protocol/relay-code.ts';
import { once } from '../lib/loading.ts';

export const openStore = once(() => IndexedDbStore.open());

/** Here, or in the server's copy. */
export async function findRoom(code: string): Promise<StoredRoom | null> {
  const shelf = await openStore();
  if (!(await shelf.room(code))) await restoreGames();
  return (await shelf.room(code)) ?? null;
}

/** Brings back the games that the browser has deleted, from the server's copies. The first page does without its code. */
export const restoreGames = (): Promise<unknown> =>
  import('./backups/copying.ts').then((copying) => copying.restoreGames());

/** A hosted room has the same link for its host as for its guests. */
export function pathOf(hosting: Hosting, code: string): string {
  return hosting === 'device' ? `/d/${code}` : `/r/${relayCodeOf(code)}`;
}
