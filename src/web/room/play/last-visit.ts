import { useEffect, useState } from 'react';
import { stored } from '../../../kit/theme/stored.ts';

const TABLES_KEPT = 100;

/** How many events this browser has shown of each table, the latest table last. */
const shown = stored<[table: string, events: number][]>('shown', (found) => (Array.isArray(found) ? found : []));

/** How many of a table's events the player has seen before: here, or up to their last move elsewhere. Null for none. */
export function useLastVisit(table: string, events: number, movedAt: number | null): number | null {
  const [before] = useState(() => shown.get().find(([id]) => id === table)?.[1] ?? null);
  useEffect(() => {
    const others = shown.get().filter(([id]) => id !== table);
    shown.set([...others.slice(1 - TABLES_KEPT), [table, events]]);
  }, [table, events]);
  return before === null ? movedAt : Math.max(before, movedAt ?? 0);
}
