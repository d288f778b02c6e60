// Reading the shelf from a page. Whatever changes a room goes through the worker.
import { relayCodeOf } from '../../protocol/relay-code.ts';
import { once } from '../site/loading.ts';
import { type Hosting, Shelf, type ShelvedRoom } from './shelf.ts';

export const openShelf = once(() => Shelf.open());

export async function findRoom(code: string): Promise<ShelvedRoom | null> {
  return (await (await openShelf()).room(code)) ?? null;
}

/** A hosted room has the same link for its host as for its guests. */
export function pathOf(hosting: Hosting, code: string): string {
  return hosting === 'device' ? `/d/${code}` : `/r/${relayCodeOf(code)}`;
}
