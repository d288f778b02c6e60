// How far a seat is from each award.
import type { Seat } from 'turnhall/sdk';
import type { Award, DevCard } from '../../rules/components/names.ts';
import { AWARD_MINIMUM, awardSize } from '../../rules/scoring/awards.ts';
import type { Player, State } from '../../rules/state/state.ts';

/** The road length or army that a seat has to exceed. */
export function sizeToBeat({ players }: State, seat: Seat, award: Award): number {
  let size = AWARD_MINIMUM[award] - 1;
  for (let other = 0; other < players.length; other++) {
    if (other !== seat) size = Math.max(size, awardSize(players[other], award));
  }
  return size;
}

export function held({ devCards, newDevCards }: Player, card: DevCard): number {
  let count = 0;
  for (let index = 0; index < devCards.length; index++) if (devCards[index] === card) count++;
  for (let index = 0; index < newDevCards.length; index++) if (newDevCards[index] === card) count++;
  return count;
}

/** By how much a seat's army would lead once it had played every knight that it holds. */
export function armyLead(state: State, seat: Seat): number {
  const player = state.players[seat];
  return player.knights + held(player, 'knight') - sizeToBeat(state, seat, 'largestArmy');
}
