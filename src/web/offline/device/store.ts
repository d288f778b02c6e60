import { IndexedDbStore } from '../../../local-host/store/indexed-db-store.ts';
import { cachedQuery, queryClient } from '../../api/query.ts';

const storeQuery = cachedQuery(['deviceStore'], () => IndexedDbStore.open());

/** For reading the saved games. Whatever plays in a room goes through the worker. */
export const openStore = (): Promise<IndexedDbStore> => queryClient.fetchQuery(storeQuery);
