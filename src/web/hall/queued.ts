// The little of the queues that every page needs. The rest is fetched once the visitor joins one.
import { useWatched, Watched } from '../site/watched.ts';

const queued = new Watched(false);

export const setQueued = queued.set;

export function useQueued(): boolean {
  return useWatched(queued);
}
