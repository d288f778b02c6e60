// Who may send which directive when.
import type { Seat } from 'turnhall/sdk';
import type { Phase } from '../components/names.ts';
import type { Action } from '../directives/actions.ts';
import type { State } from '../state/state.ts';
import type { Obstacle } from '../state/view-schema.ts';

/** With `looseTurnOrder`, the robber's move and the theft are forfeited by doing something else. */
export function maySkipRobber(state: State): boolean {
  return state.options.looseTurnOrder && (state.phase === 'moveRobber' || state.phase === 'rob');
}

function allows(phase: Phase, type: Action['type']): boolean {
  switch (phase) {
    case 'preRoll':
      return type === 'rollDice' || type === 'activateDevCard';
    case 'main':
      return (
        allows('specialBuild', type) || type === 'tradeWithPort' || type === 'activateDevCard' || type === 'offerTrade'
      );
    case 'specialBuild':
      return type === 'endTurn' || type === 'build' || type === 'buyDevCard';
    case 'moveRobber':
      return type === 'moveRobber';
    case 'rob':
      return type === 'robbPlayer';
    case 'freeRoads':
      return type === 'build';
    case 'setupSettlement':
    case 'setupRoad':
      return type === 'setupBuild';
    default:
      return false;
  }
}

function looselyAllows(state: State, type: Action['type']): boolean {
  if (maySkipRobber(state)) return state.rolled ? allows('main', type) : type === 'endTurn';
  return state.options.looseTurnOrder && state.phase === 'preRoll' && type === 'endTurn';
}

/** The timing of every directive but discards and the five that deal with an open offer. */
export function checkTiming(state: State, seat: Seat, type: Action['type']): Obstacle | undefined {
  if (seat !== state.mover) return { code: 'notYourMove' };
  if (!allows(state.phase, type) && !looselyAllows(state, type)) return { code: 'notNow', phase: state.phase };
}
