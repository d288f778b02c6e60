import { useSyncExternalStore } from 'react';
import { Store } from '../../engine/store.ts';

export const useStore = <Value>({ subscribe, get }: Store<Value>): Value => useSyncExternalStore(subscribe, get);

export { Store };
