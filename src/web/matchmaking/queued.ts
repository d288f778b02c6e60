// The part of matchmaking that every page needs. The rest is fetched once the visitor joins one.
import { Store } from '../../engine/store.ts';
import { useStore } from '../lib/store.ts';

const KEY = 'turnhall.queued';

/** The game whose queue this tab waits in, or waited in until its ticket was `lost`. */
export type Queued = { game: string; lost: boolean } | null;

function remembered(): Queued {
  try {
    const game = sessionStorage.getItem(KEY);
    return game === null ? null : { game, lost: false };
  } catch {
    return null;
  }
}

const queued = new Store(remembered());

export const getQueued = queued.get;

export function setQueued(value: Queued): void {
  queued.set(value);
  try {
    if (value) sessionStorage.setItem(KEY, value.game);
    else sessionStorage.removeItem(KEY);
  } catch {
    // With storage forbidden, only the lobby finds the ticket again after a reload.
  }
}

export function useQueued(): Queued {
  return useStore(queued);
}
