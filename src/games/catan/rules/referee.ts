// Who may send which directive when, and which rule deals with it.
import type { Seat } from 'turnhall/sdk';
import type { CatanEffects } from '../types.ts';
import type { Action } from './actions.ts';
import { checkBankTrade, tradeWithBank } from './bank-trade.ts';
import { build, checkBuild } from './building.ts';
import { buyDevCard, checkBuyDevCard, checkPlayDevCard, playDevCard } from './dev-cards.ts';
import { COLOURS, type Phase } from './names.ts';
import { checkSetupBuild, setupBuild } from './opening.ts';
import { checkDealing, checkOffer, deal, offerTrade } from './player-trade.ts';
import { checkForWin } from './points.ts';
import { rollDice } from './production.ts';
import type { Refusal } from './refusals.ts';
import { checkDiscard, checkMoveRobber, checkRob, discard, moveRobber, rob } from './robber.ts';
import type { State } from './state.ts';
import { endTurn, resumeTurn } from './turn.ts';
import type { Obstacle } from './view-schema.ts';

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

export function check(state: State, seat: Seat, action: Action): Refusal | undefined {
  const { type, player } = action;
  if (player !== undefined && player !== COLOURS[seat])
    return { code: 'wrongColour', named: player, own: COLOURS[seat] };
  switch (type) {
    case 'rollDice':
    case 'endTurn':
      return checkTiming(state, seat, type);
    case 'tradeWithPort':
      return checkTiming(state, seat, type) ?? checkBankTrade(state, seat, action);
    case 'build':
      return checkTiming(state, seat, type) ?? checkBuild(state, seat, action.item);
    case 'moveRobber':
      return checkTiming(state, seat, type) ?? checkMoveRobber(state, seat, action);
    case 'robbPlayer':
      return checkTiming(state, seat, type) ?? checkRob(state, seat, action.playerToRobb);
    case 'buyDevCard':
      return checkTiming(state, seat, type) ?? checkBuyDevCard(state, seat);
    case 'activateDevCard':
      return checkTiming(state, seat, type) ?? checkPlayDevCard(state, seat, action.card);
    case 'setupBuild':
      return checkTiming(state, seat, type) ?? checkSetupBuild(state, seat, action.item);
    case 'offerTrade':
      return checkTiming(state, seat, type) ?? checkOffer(state, seat, action);
    case 'dropResources':
      return checkDiscard(state, seat, action.resources);
    default:
      return checkDealing(state, seat, action);
  }
}

export function apply(state: State, seat: Seat, action: Action, effects: CatanEffects): void {
  const { log } = effects;
  if (maySkipRobber(state)) resumeTurn(state);
  switch (action.type) {
    case 'rollDice':
      rollDice(state, effects);
      break;
    case 'endTurn':
      endTurn(state, log);
      break;
    case 'tradeWithPort':
      tradeWithBank(state, seat, action, log);
      break;
    case 'build':
      build(state, seat, action.item, log);
      break;
    case 'moveRobber':
      moveRobber(state, seat, action, log);
      break;
    case 'robbPlayer':
      rob(state, seat, action.playerToRobb, effects);
      break;
    case 'buyDevCard':
      buyDevCard(state, seat, log);
      break;
    case 'activateDevCard':
      playDevCard(state, seat, action.card, log);
      break;
    case 'setupBuild':
      setupBuild(state, seat, action.item, log);
      break;
    case 'offerTrade':
      offerTrade(state, seat, action, log);
      break;
    case 'dropResources':
      discard(state, seat, action.resources, log);
      break;
    default:
      if (state.offer) deal(state, state.offer, seat, action, log);
  }
  checkForWin(state, log);
}

export function undoable(_state: State, _seat: Seat, { type }: Action): boolean {
  return type === 'build' || type === 'setupBuild' || type === 'tradeWithPort' || type === 'moveRobber';
}
