import type { Seat } from 'turnhall/sdk';
import type { State } from '../../rules/state/state.ts';
import { type Economy, economyOf } from './economy.ts';
import { type Frontier, frontierOf } from './frontier.ts';

/** A seat's features that are slow to compute. They stay valid until something is built. */
export interface CachedFeatures extends Pick<State, 'claims' | 'edgeOwners'> {
  economy: Economy;
  frontier: Frontier;
  /** Computed on first use. */
  roadReach: number[] | null;
}

const latest: CachedFeatures[] = [];

export function cachedFeaturesOf(state: State, seat: Seat): CachedFeatures {
  const { claims, edgeOwners } = state;
  const last: CachedFeatures | undefined = latest[seat];
  if (last?.claims === claims && last.edgeOwners === edgeOwners) return last;
  const economy = last?.claims === claims ? last.economy : economyOf(state, seat);
  latest[seat] = { claims, edgeOwners, economy, frontier: frontierOf(state, seat, economy.income), roadReach: null };
  return latest[seat];
}
