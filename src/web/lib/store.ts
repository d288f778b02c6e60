import { useSyncExternalStore } from 'react';
import type { Store } from '../../engine/store.ts';

export const useStore = <Value>({ subscribe, get }: Store<Value>): Value => useSyncExternalStore(subscribe, get);
