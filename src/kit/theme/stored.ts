import { useSyncExternalStore } from 'react';

/** A value that this browser remembers, shared by every component that reads it. */
export interface Stored<Value> {
  get(): Value;
  set(value: Value): void;
  subscribe(listener: () => void): () => void;
}

/** `read` is handed whatever was found, perhaps nothing or something stale, and makes a value of it. */
export function stored<Value>(key: string, read: (found: unknown) => Value): Stored<Value> {
  const name = `turnhall.${key}`;
  const listeners = new Set<() => void>();
  let value = read(load(name));
  return {
    get: () => value,
    set(next) {
      value = next;
      try {
        localStorage.setItem(name, JSON.stringify(next));
      } catch {
        // Storage may be full or forbidden. The value then lasts as long as the page.
      }
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function useStored<Value>(store: Stored<Value>): Value {
  return useSyncExternalStore(store.subscribe, store.get, store.get);
}

function load(name: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(name) ?? 'null');
  } catch {
    return null;
  }
}
