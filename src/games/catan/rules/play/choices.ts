import type { Seat } from 'turnhall/sdk';
import { hasPieceLeft } from '../building/pieces.ts';
import { hasRoom, spotsFor } from '../building/spots.ts';
import { COSTS, holds, KINDS, toCards, total } from '../components/cards.ts';
import { COLOURS, type Piece, PLAYABLE_CARDS } from '../components/names.ts';
import { legalPlays } from '../development-cards/dev-cards.ts';
import type { Action } from '../directives/actions.ts';
import type { Choices } from '../directives/choice-types.ts';
import { BANK_TRADES, BUY_DEV_CARD, END_TURN, placingsOn, ROB, ROLL_DICE } from '../directives/prebuilt.ts';
import { robberHexes, victimsOn } from '../robber/robber.ts';
import { openingEdges } from '../setup/opening.ts';
import { geometryOf, type Offer, type State } from '../state/state.ts';
import { agreedTerms, answerOf, checkMayOffer } from '../trade/player-trade.ts';
import { maySkipRobber } from '../turn/timing.ts';

function listed(actions: readonly Action[]): Choices {
  return { actions, discard: null, offer: null, counter: null };
}

function addEach(directives: readonly Action[], ids: readonly number[], actions: Action[] = []): Action[] {
  for (let index = 0; index < ids.length; index++) actions.push(directives[ids[index]]);
  return actions;
}

function addPlacings(state: State, seat: Seat, piece: Piece, actions: Action[]): void {
  if (hasPieceLeft(state.players[seat], piece))
    addEach(placingsOn(geometryOf(state))[piece], spotsFor(state, seat, piece), actions);
}

function addPurchases(state: State, seat: Seat, actions: Action[]): void {
  const { hand } = state.players[seat];
  if (holds(hand, COSTS.road)) addPlacings(state, seat, 'road', actions);
  if (holds(hand, COSTS.settlement)) addPlacings(state, seat, 'settlement', actions);
  if (holds(hand, COSTS.city)) addPlacings(state, seat, 'city', actions);
  if (state.deck.length > 0 && holds(hand, COSTS.devCard)) actions.push(BUY_DEV_CARD);
}

function addCardPlays(state: State, seat: Seat, actions: Action[]): void {
  const { devCards, newDevCards, victoryCards } = state.players[seat];
  if (state.devCardPlayed || devCards.length + newDevCards.length === victoryCards) return;
  for (const card of PLAYABLE_CARDS) {
    for (const play of legalPlays(state, seat, card)) actions.push(play);
  }
}

function addBankTrades(state: State, seat: Seat, actions: Action[]): void {
  const { hand, rates } = state.players[seat];
  for (let give = 0; give < KINDS; give++) {
    if (hand[give] < rates[give]) continue;
    for (let take = 0; take < KINDS; take++) {
      if (take !== give && state.bank[take] > 0) actions.push(BANK_TRADES[give][take]);
    }
  }
}

function mainChoices(state: State, seat: Seat, actions: Action[]): Choices {
  addPurchases(state, seat, actions);
  addCardPlays(state, seat, actions);
  addBankTrades(state, seat, actions);
  const choices = listed(actions);
  if (!checkMayOffer(state, seat)) choices.offer = { from: toCards(state.players[seat].hand) };
  return choices;
}

function robberChoices(state: State, seat: Seat, actions: Action[]): Choices {
  if (!maySkipRobber(state)) return listed(actions);
  actions.push(END_TURN);
  return state.rolled ? mainChoices(state, seat, actions) : listed(actions);
}

function tradeChoices(state: State, offer: Offer, seat: Seat): Choices | null {
  const { hand } = state.players[seat];
  const offerId = state.offersMade;
  if (seat === state.active) {
    const confirms = offer.answers.flatMap((answer): Action[] => {
      const terms = agreedTerms(offer, answer.seat);
      return terms && holds(hand, terms.give) ? [{ type: 'confirmTrade', with: COLOURS[answer.seat], offerId }] : [];
    });
    return listed([...confirms, { type: 'cancelTrade', offerId }]);
  }
  if (answerOf(offer, seat)?.answer !== 'waiting') return null;
  const accept: Action[] = holds(hand, offer.take) ? [{ type: 'acceptTrade', offerId }] : [];
  const choices = listed([...accept, { type: 'rejectTrade', offerId }]);
  if (total(hand) > 0) choices.counter = { from: toCards(hand), offerId };
  return choices;
}

function discardChoices(state: State, seat: Seat): Choices | null {
  const { owes, hand } = state.players[seat];
  if (owes === 0) return null;
  const choices = listed([]);
  choices.discard = { count: owes, from: toCards(hand) };
  return choices;
}

function placingChoices(state: State, seat: Seat): Choices | null {
  const geometry = geometryOf(state);
  const placings = placingsOn(geometry);
  switch (state.phase) {
    case 'moveRobber':
      return robberChoices(state, seat, addEach(placings.robber, robberHexes(state, seat)));
    case 'freeRoads':
      return listed(addEach(placings.road, spotsFor(state, seat, 'road')));
    case 'setupSettlement':
      return listed(placings.setupSettlement.filter((_, vertex) => hasRoom(state, geometry.vertices[vertex])));
    case 'setupRoad':
      return listed(addEach(placings.setupRoad, openingEdges(state, seat)));
    default:
      return null;
  }
}

export function choices(state: State, seat: Seat): Choices | null {
  if (state.offer) return tradeChoices(state, state.offer, seat);
  if (state.phase === 'discard') return discardChoices(state, seat);
  if (seat !== state.mover) return null;
  switch (state.phase) {
    case 'main':
      return mainChoices(state, seat, [END_TURN]);
    case 'preRoll': {
      const actions = state.options.looseTurnOrder ? [ROLL_DICE, END_TURN] : [ROLL_DICE];
      addCardPlays(state, seat, actions);
      return listed(actions);
    }
    case 'specialBuild': {
      const actions = [END_TURN];
      addPurchases(state, seat, actions);
      return listed(actions);
    }
    case 'rob':
      return robberChoices(state, seat, addEach(ROB, victimsOn(state, seat, state.robber)));
    default:
      return placingChoices(state, seat);
  }
}
