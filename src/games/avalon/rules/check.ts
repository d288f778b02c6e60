import type { Seat } from 'turnhall/sdk';
import { heldTheLady, soleActor } from './decisions.ts';
import { teamSize } from './quests.ts';
import { cardsOf, lastProposal } from './state.ts';
import type { Action, Refusal, State } from './types.ts';

export function check(state: State, seat: Seat, action: Action): Refusal | undefined {
  // The phase comes first: before the assassination, "not your decision" would name the assassin.
  if (action.type !== state.phase) return { code: 'wrongPhase', phase: state.phase };
  const actor = soleActor(state);
  if (actor !== null && actor !== seat) return { code: 'notYourDecision', actor };
  switch (action.type) {
    case 'propose':
      return checkTeam(state, action.team);
    case 'vote':
      return state.sealed[seat] === null ? undefined : { code: 'alreadyVoted' };
    case 'quest':
      return checkCard(state, seat, action.success);
    default:
      return action.target === null ? undefined : checkTarget(state, seat, action.target);
  }
}

function checkTeam({ seats, quest }: State, team: readonly Seat[]): Refusal | undefined {
  const size = teamSize(seats, quest);
  if (team.length !== size) return { code: 'wrongTeamSize', size, named: team.length };
  if (team.some((member) => member >= seats)) return { code: 'noSuchSeat', seats };
  if (team.some((member, index) => team.indexOf(member) !== index)) return { code: 'seatTwice' };
  return undefined;
}

function checkCard(state: State, seat: Seat, success: boolean): Refusal | undefined {
  if (!lastProposal(state).team.includes(seat)) return { code: 'notOnTeam' };
  if (state.sealed[seat] !== null) return { code: 'alreadyPlayed' };
  if (!cardsOf(state, seat).includes(success)) return { code: success ? 'mustFail' : 'mustSucceed' };
  return undefined;
}

function checkTarget(state: State, seat: Seat, target: Seat): Refusal | undefined {
  if (target >= state.seats) return { code: 'noSuchSeat', seats: state.seats };
  if (target === seat) return { code: 'notYourself' };
  // The assassin may name an evil seat: a refusal could expose Oberon.
  if (state.phase === 'assassinate') return undefined;
  if (state.phase === 'lady') return heldTheLady(state, target) ? { code: 'heldTheLady', target } : undefined;
  return lastProposal(state).team.includes(target) ? undefined : { code: 'targetNotOnTeam', target };
}
