import type { Person } from '../../protocol/scene.ts';
import type { Opening } from '../../table/host.ts';
import { once } from '../site/loading.ts';
import { Device } from './device.ts';
import { type Hosting, Shelf, type ShelvedRoom } from './shelf.ts';

export const device = new Device(({ received, failed }) => {
  const worker = new Worker(new URL('./host.worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }) => received(data);
  worker.onerror = failed;
  return { post: (asked) => worker.postMessage(asked), end: () => worker.terminate() };
});

/** For reading. Whatever changes a room goes through `device`. */
export const openShelf = once(async () => {
  try {
    return await Shelf.open();
  } catch (cause) {
    throw new Error('This browser does not let the site store games. Allow site data, and try again.', { cause });
  }
});

export async function findRoom(code: string): Promise<ShelvedRoom | null> {
  return (await (await openShelf()).room(code)) ?? null;
}

/** Gives the new room's code. */
export async function openRoom(hosting: Hosting, owner: Person, opening: Opening): Promise<string> {
  const { room } = await device.ask('open', hosting, owner, opening);
  // Otherwise a browser that is short of space may clear the site's data. Plain HTTP cannot ask.
  void navigator.storage?.persist?.().catch(() => false);
  return room;
}
