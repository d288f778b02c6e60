import { useSyncExternalStore } from 'react';
import { Store } from '../../engine/store.ts';

/** A store that is kept in `localStorage`. `read` turns what was found there, perhaps nothing or stale, into a value. */
export function stored<Value>(key: string, read: (found: unknown) => Value): Store<Value> {
  const name = `turnhall.${key}`;
  const store = new Store(read(load(name)));
  store.subscribe(() => {
    try {
      localStorage.setItem(name, JSON.stringify(store.get()));
    } catch {
      // Storage may be full or forbidden. The value then lasts as long as the page.
    }
  });
  return store;
}

export function useStored<Value>(store: Store<Value>): Value {
  return useSyncExternalStore(store.subscribe, store.get, store.get);
}

function load(name: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(name) ?? 'null');
  } catch {
    return null;
  }
}
