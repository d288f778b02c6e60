import type { Result, Seat } from 'turnhall/sdk';
import { REJECTION_LIMIT, switchedAt } from './quests.ts';
import { allSeats, isLancelot, type LancelotVariant, type Role, type Side, sideOfRole } from './roles.ts';
import type { Ending, Proposal, State, View } from './types.ts';

export function sideOf(state: State, seat: Seat): Side {
  return sideOfRole(state.roles[seat], switchedAt(state, state.quest));
}

export function seatsOn(state: State, side: Side): Seat[] {
  return allSeats(state.seats).filter((seat) => sideOf(state, seat) === side);
}

/** The team that is being voted on or is on its quest. Takes a state or a view. */
export function lastProposal({ proposals }: { proposals: readonly Proposal[] }): Proposal {
  return proposals[proposals.length - 1];
}

/** The quest cards that a role may play: true for a success. */
export function playableCards(role: Role, switched: boolean, lancelots: LancelotVariant): boolean[] {
  if (sideOfRole(role, switched) === 'good') return [true];
  return lancelots === 'open' && isLancelot(role) ? [false] : [true, false];
}

export function cardsOf(state: State, seat: Seat): boolean[] {
  return playableCards(state.roles[seat], switchedAt(state, state.quest), state.rules.lancelots);
}

/** How many fails a team's cards show once Excalibur has turned one of them, or none. */
export function countFails(team: readonly Seat[], cards: readonly boolean[], turned: Seat | null): number {
  return cards.filter((success, index) => success === (team[index] === turned)).length;
}

export function winningSide(ending: Ending): Side {
  return ending === 'assassinMissed' || ending === 'threeSuccesses' ? 'good' : 'evil';
}

export function result(state: State): Result | null {
  return state.ending && { winners: seatsOn(state, winningSide(state.ending)), reason: state.ending };
}

export function clone(state: State): State {
  return {
    ...state,
    proposals: [...state.proposals],
    sealed: [...state.sealed],
    quests: [...state.quests],
    examinations: [...state.examinations],
  };
}

/** Whether rejecting the present team hands evil the game. */
export function isLastChance(view: View): boolean {
  return view.rules.fiveRejections === 'evilWins' && view.rejections === REJECTION_LIMIT - 1;
}
