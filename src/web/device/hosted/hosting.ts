// A tab goes on hosting its last room while its player reads other pages of the site, such as the replay.
import { useWatched, Watched } from '../../site/watched.ts';
import { device } from '../this-device.ts';
import type { Reach } from './uplink.ts';

/** `reach` is null until the relay has answered. */
const hosted = new Watched<{ code: string; reach: Reach | null; stop(): void } | null>(null);

/** Opens a room to its guests, unless it is open already. */
export function host(code: string): void {
  const before = hosted.get();
  if (before?.code === code && before.reach?.state !== 'refused') return;
  before?.stop();
  const stop = device.uplink(code, (reach) => {
    if (reach.state === 'refused') stop();
    hosted.set({ code, reach, stop });
  });
  hosted.set({ code, reach: null, stop });
}

export function useReach(code: string): Reach | null {
  const room = useWatched(hosted);
  return room?.code === code ? room.reach : null;
}
