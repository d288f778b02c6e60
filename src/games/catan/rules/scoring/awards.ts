// Who holds the longest road and the largest army.
import type { Seat } from 'turnhall/sdk';
import type { Award } from '../components/names.ts';
import { NOBODY, type Player, type State } from '../state/state.ts';
import type { Log } from '../state/types.ts';

export const AWARD_POINTS = 2;

export const AWARD_MINIMUM = { longestRoad: 5, largestArmy: 3 } as const;

export function awardSize(player: Player, award: Award): number {
  return award === 'longestRoad' ? player.roadLength : player.knights;
}

/** The holder keeps an award in a tie. Otherwise it belongs to a sole leader, or to nobody. */
export function rightfulHolder(state: State, award: Award): number {
  let most = AWARD_MINIMUM[award] - 1;
  let leader = NOBODY;
  state.players.forEach((player, seat) => {
    const size = awardSize(player, award);
    if (size >= most) leader = size > most ? seat : NOBODY;
    most = Math.max(most, size);
  });
  const holder = state[award];
  const keeps = holder !== NOBODY && most >= AWARD_MINIMUM[award] && awardSize(state.players[holder], award) === most;
  return keeps ? holder : leader;
}

export function seatOrNull(seat: number): Seat | null {
  return seat === NOBODY ? null : seat;
}

export function settleAward(state: State, award: Award, log: Log): void {
  const holder = rightfulHolder(state, award);
  if (holder === state[award]) return;
  log?.announce({
    type: 'awardMoved',
    award,
    from: seatOrNull(state[award]),
    to: seatOrNull(holder),
    size: holder === NOBODY ? 0 : awardSize(state.players[holder], award),
  });
  state[award] = holder;
}
