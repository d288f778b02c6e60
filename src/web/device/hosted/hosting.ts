// A tab goes on hosting its last room while its player reads other pages of the site, such as the replay.
import { useSyncExternalStore } from 'react';
import { device } from '../this-device.ts';
import type { Reach } from './uplink.ts';

/** `reach` is null until the relay has answered. */
let hosted: { code: string; reach: Reach | null; stop(): void } | null = null;
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function announce(): void {
  for (const listener of listeners) listener();
}

/** Opens a room to its guests, unless it is open already. */
export function host(code: string): void {
  if (hosted?.code === code && hosted.reach?.state !== 'refused') return;
  hosted?.stop();
  const stop = device.uplink(code, (reach) => {
    hosted = { code, reach, stop };
    if (reach.state === 'refused') stop();
    announce();
  });
  hosted = { code, reach: null, stop };
  announce();
}

export function useReach(code: string): Reach | null {
  return useSyncExternalStore(subscribe, () => (hosted?.code === code ? hosted.reach : null));
}
