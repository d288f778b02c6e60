import type { Seat } from 'turnhall/sdk';
import { checkFreeRoad } from '../building/building.ts';
import { without } from '../components/box.ts';
import { COSTS, type Counts, countsOf, kindOf, toCards, total, transfer } from '../components/cards.ts';
import { type PlayableCard, RESOURCES, type Resource } from '../components/names.ts';
import type { Action, AtHex, CardPlay } from '../directives/actions.ts';
import { namesHex } from '../directives/coordinates.ts';
import { CARD_PLAYS } from '../directives/prebuilt.ts';
import { checkMoveRobber, moveRobber } from '../robber/robber.ts';
import { settleAward } from '../scoring/awards.ts';
import { checkHolds } from '../state/hands.ts';
import type { Refusal } from '../state/refusals.ts';
import { clone, type State } from '../state/state.ts';
import type { Log } from '../state/types.ts';
import type { Obstacle } from '../state/view-schema.ts';

type Plenty = Extract<CardPlay, { type: 'yearOfPlenty' }>;

export function checkBuyDevCard(state: State, seat: Seat): Obstacle | undefined {
  if (state.deck.length === 0) return { code: 'deckEmpty' };
  return checkHolds(state.players[seat], COSTS.devCard);
}

export function buyDevCard(state: State, seat: Seat, log: Log): void {
  const player = state.players[seat];
  const card = state.deck[0];
  transfer(player.hand, state.bank, COSTS.devCard);
  state.deck = state.deck.slice(1);
  player.newDevCards = [...player.newDevCards, card];
  if (card === 'victoryPoint') player.victoryCards++;
  log?.confide([seat], { type: 'boughtDevCard', seat, card }, { type: 'boughtDevCard', seat, card: null });
}

/** Why a card cannot be played, whatever is named with it. */
export function checkPlayable(state: State, seat: Seat, card: PlayableCard): Obstacle | undefined {
  const { devCards, newDevCards } = state.players[seat];
  const { freshYearOfPlenty, onlyKnightBeforeRoll } = state.options;
  if (!devCards.includes(card)) {
    if (!newDevCards.includes(card)) return { code: 'cardNotHeld', card };
    if (card !== 'yearOfPlenty' || !freshYearOfPlenty) return { code: 'cardTooNew', card };
  }
  if (state.devCardPlayed) return { code: 'cardAlreadyPlayed' };
  if (onlyKnightBeforeRoll && !state.rolled && card !== 'knight') return { code: 'onlyKnightBeforeRoll' };
  if (card === 'roadBuilding') return checkFreeRoad(state, seat);
  if (card === 'yearOfPlenty' && total(state.bank) === 0) return { code: 'bankEmpty' };
}

function plentyOf({ resourceA, resourceB }: Plenty): Counts {
  return countsOf(resourceB ? [resourceA, resourceB] : [resourceA]);
}

function checkPlenty(state: State, card: Plenty): Refusal | undefined {
  if (!card.resourceB && total(state.bank) > 1) return { code: 'nameTwoResources' };
  const lacking = plentyOf(card).findIndex((count, kind) => count > state.bank[kind]);
  if (lacking >= 0) return { code: 'bankLacks', resource: RESOURCES[lacking], left: state.bank[lacking] };
}

function enlistKnight(state: State, seat: Seat, log: Log): void {
  state.players[seat].knights++;
  settleAward(state, 'largestArmy', log);
}

/** Largest army changes hands before the robber moves, so a friendly robber may spare the player who lost it. */
function checkKnightMove(state: State, seat: Seat, at: AtHex): Refusal | undefined {
  const enlisted = clone(state);
  enlistKnight(enlisted, seat, null);
  return checkMoveRobber(enlisted, seat, at);
}

/** The ways in which a seat may play a card now. A knight is listed without a destination. */
export function legalPlays(state: State, seat: Seat, card: PlayableCard): readonly Action[] {
  if (checkPlayable(state, seat, card)) return [];
  if (card !== 'yearOfPlenty') return CARD_PLAYS[card];
  return CARD_PLAYS[card].filter((play) => play.card.type === card && !checkPlenty(state, play.card));
}

export function checkPlayDevCard(state: State, seat: Seat, card: CardPlay): Refusal | undefined {
  const obstacle = checkPlayable(state, seat, card.type);
  if (obstacle) return obstacle;
  if (card.type === 'knight' && namesHex(card)) return checkKnightMove(state, seat, card);
  if (card.type === 'yearOfPlenty') return checkPlenty(state, card);
}

function monopolise(state: State, seat: Seat, resource: Resource, log: Log): void {
  const kind = kindOf(resource);
  const taken = state.players.map(({ hand }, other) => (other === seat ? 0 : hand[kind]));
  state.players.forEach(({ hand }, other) => {
    hand[kind] += other === seat ? total(taken) : -taken[other];
  });
  log?.announce({ type: 'monopolised', seat, resource, taken });
}

export function playDevCard(state: State, seat: Seat, card: CardPlay, log: Log): void {
  const player = state.players[seat];
  if (player.devCards.includes(card.type)) player.devCards = without(player.devCards, [card.type]);
  else player.newDevCards = without(player.newDevCards, [card.type]);
  state.playedCards = [...state.playedCards, card.type];
  state.devCardPlayed = true;
  log?.announce({ type: 'playedDevCard', seat, card: card.type });

  switch (card.type) {
    case 'knight':
      enlistKnight(state, seat, log);
      state.phase = 'moveRobber';
      if (namesHex(card)) moveRobber(state, seat, card, log);
      return;
    case 'roadBuilding':
      state.phase = 'freeRoads';
      state.freeRoads = 2;
      return;
    case 'yearOfPlenty':
      transfer(state.bank, player.hand, plentyOf(card));
      log?.announce({ type: 'tookPlenty', seat, cards: toCards(plentyOf(card)) });
      return;
    case 'monopoly':
      monopolise(state, seat, card.resource, log);
  }
}
