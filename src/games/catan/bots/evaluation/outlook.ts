import type { Seat } from 'turnhall/sdk';
import type { State } from '../../rules/state.ts';
import { type Economy, economyOf } from './economy.ts';
import { type Frontier, frontierOf } from './frontier.ts';

/** The costly parts of a seat's description, which stay true for as long as nothing is built. */
export interface Outlook extends Pick<State, 'claims' | 'edgeOwners'> {
  economy: Economy;
  frontier: Frontier;
  /** Filled in by the first to need it. */
  roadReach: number[] | null;
}

const latest: Outlook[] = [];

export function outlookOf(state: State, seat: Seat): Outlook {
  const { claims, edgeOwners } = state;
  const last: Outlook | undefined = latest[seat];
  if (last?.claims === claims && last.edgeOwners === edgeOwners) return last;
  const economy = last?.claims === claims ? last.economy : economyOf(state, seat);
  latest[seat] = { claims, edgeOwners, economy, frontier: frontierOf(state, seat, economy.income), roadReach: null };
  return latest[seat];
}
