import { QueryClient, type UseQueryOptions } from '@tanstack/react-query';

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      // Games on this device and the offline copy load while the browser says that it is offline.
      networkMode: 'always',
      retry: false,
      refetchOnWindowFocus: false,
      gcTime: 0,
      // A failed first load reaches the nearest `ErrorBoundary`. A failed refresh leaves the last answer on screen.
      throwOnError: (_error, { state }) => state.data === undefined,
    },
  },
});

/** Options for a part that its page can do without, whose failure only leaves `data` undefined. */
export const OPTIONAL = { throwOnError: false, meta: { optional: true } } as const;

/** A query for something that is not a route, loaded each time that it is shown. `load` may not give undefined. */
export function localQuery<Value>(queryKey: readonly string[], load: () => Promise<Value>): UseQueryOptions<Value> {
  return { queryKey, queryFn: load, structuralSharing: false, staleTime: Infinity };
}

/** As `localQuery`, loaded once for the life of the page. Outside React, pass it to `queryClient.fetchQuery`. */
export function cachedQuery<Value>(queryKey: readonly string[], load: () => Promise<Value>): UseQueryOptions<Value> {
  return { ...localQuery(queryKey, load), gcTime: Infinity };
}

/** A query that has thrown would throw again when it is next shown, without a new try. */
export function forgetFailedQueries(): void {
  queryClient.removeQueries({
    predicate: ({ state, meta }) => !meta?.optional && state.status === 'error' && state.data === undefined,
  });
}
