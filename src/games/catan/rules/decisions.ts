import type { Decision, Result } from 'turnhall/sdk';
import type { Offer, State } from './state.ts';

const SECONDS = {
  placement: 120,
  turn: 150,
  slot: 40,
  discard: 45,
  answer: 25,
};

/** All of a turn is one step, so neither offers nor cards renew its deadline. */
function turnDecision(state: State, id: string): Decision {
  return {
    seat: state.active,
    id,
    kind: state.phase,
    step: `turn-${state.turn}`,
    seconds: SECONDS.turn,
  };
}

/** The offerer may close an offer at any time, but is not waited for until everyone has answered. */
function tradeDecisions(state: State, offer: Offer): Decision[] {
  const waiting = offer.answers.filter(({ answer }) => answer === 'waiting');
  if (waiting.length === 0)
    return [turnDecision(state, `trade-${state.offersMade}`)];
  return waiting.map(({ seat }) => ({
    seat,
    id: `answer-${state.offersMade}-${seat}`,
    kind: 'answer',
    seconds: SECONDS.answer,
  }));
}

export function decisions(state: State): Decision[] {
  const { phase: kind, turn, mover: seat } = state;
  if (state.offer) return tradeDecisions(state, state.offer);
  switch (kind) {
    case 'preRoll':
    case 'main':
    case 'moveRobber':
    case 'rob':
    case 'freeRoads':
      // The same phase can come round again in a turn, but only after a card, the roll or an offer.
      return [
        turnDecision(
          state,
          `${kind}-${turn}-${state.playedCards.length}-${state.rolled ? state.offersMade : 'early'}`,
        ),
      ];
    case 'discard':
      return state.players.flatMap(({ owes }, owing) =>
        owes > 0
          ? [
              {
                seat: owing,
                id: `discard-${turn}-${owing}`,
                kind,
                seconds: SECONDS.discard,
              },
            ]
          : [],
      );
    case 'specialBuild':
      return [
        { seat, id: `slot-${turn}-${seat}`, kind, seconds: SECONDS.slot },
      ];
    case 'setupSettlement':
    case 'setupRoad': {
      const step = `placement-${seat}-${state.players[seat].roads.length}`;
      return [
        { seat, id: `${step}-${kind}`, kind, step, seconds: SECONDS.placement },
      ];
    }
    default:
      return [];
  }
}

export function result(state: State): Result | null {
  return state.phase === 'over'
    ? { winners: [state.active], reason: 'points' }
    : null;
}
