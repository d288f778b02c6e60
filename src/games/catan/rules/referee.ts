// Hands each directive to the rule that deals with it.

import type { Seat } from 'turnhall/sdk';
import type { CatanEffects } from '../types.ts';
import type { Action } from './actions.ts';
import { checkBankTrade, tradeWithBank } from './bank-trade.ts';
import { build, checkBuild } from './building.ts';
import { buyDevCard, checkBuyDevCard, checkPlayDevCard, playDevCard } from './dev-cards.ts';
import { checkDiscard, discard } from './discard.ts';
import { COLOURS } from './names.ts';
import { checkSetupBuild, setupBuild } from './opening.ts';
import { checkDealing, checkOffer, deal, offerTrade } from './player-trade.ts';
import { checkForWin } from './points.ts';
import { rollDice } from './production.ts';
import type { Refusal } from './refusals.ts';
import { checkMoveRobber, checkRob, moveRobber, rob } from './robber.ts';
import type { State } from './state.ts';
import { checkTiming, maySkipRobber } from './timing.ts';
import { endTurn, resumeTurn } from './turn.ts';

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
