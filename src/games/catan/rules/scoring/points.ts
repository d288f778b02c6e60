import type { Seat } from 'turnhall/sdk';
import type { State } from '../state/state.ts';
import type { Log } from '../state/types.ts';
import { AWARD_POINTS } from './awards.ts';

export function publicPoints(state: State, seat: Seat): number {
  const { settlements, cities } = state.players[seat];
  const awards = (state.longestRoad === seat ? 1 : 0) + (state.largestArmy === seat ? 1 : 0);
  return settlements.length + 2 * cities.length + AWARD_POINTS * awards;
}

export function points(state: State, seat: Seat): number {
  return publicPoints(state, seat) + state.players[seat].victoryCards;
}

/** Only the active player can win, and nobody in a special build phase. Whatever was pending is dropped. */
export function checkForWin(state: State, log: Log): void {
  const score = points(state, state.active);
  if (score < state.options.victoryPoints || state.phase === 'specialBuild') return;
  state.phase = 'over';
  state.freeRoads = 0;
  log?.announce({ type: 'won', seat: state.active, points: score });
}
