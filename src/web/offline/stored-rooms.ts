import type { Hosting, StoredRoom } from '../../local-host/store/indexed-db-store.ts';
import { relayCodeOf } from '../../protocol/relay-code.ts';
import { openStore } from './device/store.ts';

/** Looks in this browser, and then in the server's backup. */
export async function findRoom(code: string): Promise<StoredRoom | null> {
  const store = await openStore();
  if (!(await store.room(code))) await restoreGames();
  return (await store.room(code)) ?? null;
}

/** Restores from backup the games that the browser has lost. Imported late, to keep the home page small. */
export const restoreGames = (): Promise<unknown> =>
  import('./backups/schedule.ts').then((copying) => copying.restoreGames());

/** A hosted room has the same link for its host as for its guests. */
export function pathOf(hosting: Hosting, code: string): string {
  return hosting === 'device' ? `/d/${code}` : `/r/${relayCodeOf(code)}`;
}
