import { useEffect, useState } from 'react';
import { stored } from '../../kit/theme/stored.ts';

const TABLES_KEPT = 100;

/** How many events this browser has shown of each table, the latest table last. */
const shown = stored<[table: string, events: number][]>('shown', (found) => (Array.isArray(found) ? found : []));

/** How many of a table's events were shown on earlier visits, or null on the first. */
export function useLastVisit(table: string, events: number): number | null {
  const [before] = useState(() => shown.get().find(([id]) => id === table)?.[1] ?? null);
  useEffect(() => {
    shown.set([
      ...shown
        .get()
        .filter(([id]) => id !== table)
        .slice(1 - TABLES_KEPT),
      [table, events],
    ]);
  }, [table, events]);
  return before;
}
