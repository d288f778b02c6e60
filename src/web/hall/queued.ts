// The little of the queues that every page needs. The rest is fetched once the visitor joins one.
import { useSyncExternalStore } from 'react';

let queued = false;
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function setQueued(next: boolean): void {
  queued = next;
  for (const listener of listeners) listener();
}

export function useQueued(): boolean {
  return useSyncExternalStore(subscribe, () => queued);
}
