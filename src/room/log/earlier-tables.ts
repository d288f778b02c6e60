import type { Services } from '../services.ts';
import type { Ledger } from './ledger.ts';
import { Table } from './table.ts';

/** What one room keeps. The table that was asked for last stays, however long it is. */
const KEPT = { tables: 8, positions: 50_000 };

interface Kept {
  loading: Promise<Table>;
  positions: number;
}

/** By id, the least recently used first. They leave memory with their room. */
const keptByRoom = new WeakMap<Ledger, Map<string, Kept>>();

function trim(kept: Map<string, Kept>): void {
  let positions = [...kept.values()].reduce((sum, table) => sum + table.positions, 0);
  for (const [id, table] of kept) {
    if (kept.size === 1 || (kept.size <= KEPT.tables && positions <= KEPT.positions)) return;
    kept.delete(id);
    positions -= table.positions;
  }
}

/** Another table of a room than its present one. A finished table is never written again, so it is kept as it was read. */
export async function earlierTable(ledger: Ledger, id: string, services: Services): Promise<Table> {
  const kept = keptByRoom.get(ledger) ?? new Map<string, Kept>();
  const entry = kept.get(id) ?? { loading: Table.load(id, ledger.code, services), positions: 0 };
  kept.delete(id);
  keptByRoom.set(ledger, kept.set(id, entry));
  try {
    const table = await entry.loading;
    entry.positions = table.position + (table.state.header.staging?.origin?.actions.length ?? 0);
    if (table.state.header.stage === 'finished') trim(kept);
    else kept.delete(id);
    return table;
  } catch (error) {
    kept.delete(id);
    throw error;
  }
}
