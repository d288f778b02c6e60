// Dispatches each directive to its rule.

import type { Seat } from 'turnhall/sdk';
import { build, checkBuild } from '../building/building.ts';
import { COLOURS } from '../components/names.ts';
import { buyDevCard, checkBuyDevCard, checkPlayDevCard, playDevCard } from '../development-cards/dev-cards.ts';
import type { Action } from '../directives/actions.ts';
import { rollDice } from '../production/production.ts';
import { checkDiscard, discard } from '../robber/discard.ts';
import { checkMoveRobber, checkRob, moveRobber, rob } from '../robber/robber.ts';
import { checkForWin } from '../scoring/points.ts';
import { checkSetupBuild, setupBuild } from '../setup/opening.ts';
import type { Refusal } from '../state/refusals.ts';
import type { State } from '../state/state.ts';
import type { CatanEffects } from '../state/types.ts';
import { checkBankLots, checkBankTrade, tradeBankLots, tradeWithBank } from '../trade/bank-trade.ts';
import { checkOffer, checkOfferAction, deal, offerTrade } from '../trade/player-trade.ts';
import { checkTiming, maySkipRobber } from '../turn/timing.ts';
import { endTurn, resumeTurn } from '../turn/turn.ts';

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
    case 'tradeWithBank':
      return checkTiming(state, seat, 'tradeWithPort') ?? checkBankLots(state, seat, action);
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
      return checkOfferAction(state, seat, action);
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
    case 'tradeWithBank':
      tradeBankLots(state, seat, action, log);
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
  return ['build', 'setupBuild', 'tradeWithPort', 'tradeWithBank', 'moveRobber'].includes(type);
}
