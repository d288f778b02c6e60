import type { Decision, Result } from 'turnhall/sdk';
import type { Offer, State } from '../state/state.ts';

const SECONDS = { placement: 120, turn: 150, slot: 40, discard: 45, answer: 25 };

const turnNames: string[] = [];

/**
 * All of a turn is one step, so neither offers nor cards renew its deadline. A phase comes round again only
 * after the roll, a card or an offer, so these tell its decisions apart.
 */
function turnDecision(state: State): Decision {
  const { turn, phase: kind, offersLeft } = state;
  turnNames[turn] ??= `turn-${turn}-`;
  const step = turnNames[turn];
  let id = step + kind;
  if (state.devCardPlayed) id += state.rolled ? '-card' : '-early-card';
  if (offersLeft < state.options.offerLimit) id += `-${state.offersMade}`;
  return { seat: state.active, id, kind, step, seconds: SECONDS.turn };
}

/** The offerer may close an offer at any time, but is not waited for until everyone has answered. */
function tradeDecisions(state: State, offer: Offer): Decision[] {
  const waiting = offer.answers.filter(({ answer }) => answer === 'waiting');
  if (waiting.length === 0) return [turnDecision(state)];
  return waiting.map(({ seat }) => ({
    seat,
    id: `answer-${state.offersMade}-${seat}`,
    kind: 'answer',
    seconds: SECONDS.answer,
  }));
}

function discardDecisions({ players, turn }: State): Decision[] {
  const open: Decision[] = [];
  players.forEach(({ owes }, seat) => {
    if (owes > 0) open.push({ seat, id: `discard-${turn}-${seat}`, kind: 'discard', seconds: SECONDS.discard });
  });
  return open;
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
      return [turnDecision(state)];
    case 'discard':
      return discardDecisions(state);
    case 'specialBuild':
      return [{ seat, id: `slot-${turn}-${seat}`, kind, seconds: SECONDS.slot }];
    case 'setupSettlement':
    case 'setupRoad': {
      const step = `placement-${seat}-${state.players[seat].roads.length}`;
      return [{ seat, id: `${step}-${kind}`, kind, step, seconds: SECONDS.placement }];
    }
    default:
      return [];
  }
}

export function result(state: State): Result | null {
  return state.phase === 'over' ? { winners: [state.active], reason: 'points' } : null;
}
