// Reading the shelf from a page. Whatever plays in a room goes through the worker.
import { relayCodeOf } from '../../protocol/relay-code.ts';
import { once } from '../site/loading.ts';
import { type Hosting, Shelf, type ShelvedRoom } from './shelf.ts';

export const openShelf = once(() => Shelf.open());

/** Here, or in the server's copy. */
export async function findRoom(code: string): Promise<ShelvedRoom | null> {
  const shelf = await openShelf();
  if (!(await shelf.room(code))) await restoreGames();
  return (await shelf.room(code)) ?? null;
}

/** Brings back the games that the browser has deleted, from the server's copies. The first page does without its code. */
export const restoreGames = (): Promise<unknown> =>
  import('./copies/copying.ts').then((copying) => copying.restoreGames());

/** A hosted room has the same link for its host as for its guests. */
export function pathOf(hosting: Hosting, code: string): string {
  return hosting === 'device' ? `/d/${code}` : `/r/${relayCodeOf(code)}`;
}
