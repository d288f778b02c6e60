import { CARDS, type Card, FACTIONS, type Faction } from '../data/index.ts';
import type { CardPurpose, State, Verdict } from '../types/index.ts';
import { countOf, remove } from './lists.ts';
import { seatsOf } from './players.ts';
import type { Fx } from './steps.ts';

export function holds(game: State, faction: Faction, card: Card): boolean {
  return game.players[faction].hand.includes(card);
}

export function hasRoom(game: State, faction: Faction): boolean {
  return game.players[faction].hand.length < FACTIONS[faction].handLimit;
}

/** Whether, by public facts, the card could be in somebody's hand. */
export function atLarge(game: State, card: Card): boolean {
  return countOf(game.discards, card) < CARDS[card].count;
}

export function cardHolders(game: State): Faction[] {
  return game.factions.filter((faction) => game.players[faction].hand.length > 0);
}

/** A card that backs the top bid, or is on offer for a shipment, can be used for nothing else. */
export function checkCard(game: State, me: Faction, card: Card): Verdict {
  let free = countOf(game.players[me].hand, card);
  if (free === 0) return { code: 'noCard', card };
  if (game.auction?.bid?.faction === me && game.backing?.karama === card) free--;
  for (const offer of game.shipping?.karamaOffers ?? []) if (offer.from === me && offer.card === card) free--;
  return free > 0 ? undefined : { code: 'cardCommitted', card };
}

/** The top card, after shuffling the discards into an empty deck. Undefined if there is none at all. */
export function drawCard(game: State, fx: Fx): Card | undefined {
  if (game.deck.length === 0 && game.discards.length > 0) {
    game.deck = fx.chance.shuffle(game.discards);
    game.discards = [];
    fx.log?.announce({ type: 'reshuffled', deck: 'treachery' });
  }
  return game.deck.shift();
}

export function dealCard(game: State, faction: Faction, fx: Fx): void {
  const card = drawCard(game, fx);
  if (!card) return;
  game.players[faction].hand.push(card);
  fx.log?.confide(
    seatsOf(game, [faction]),
    { type: 'cardDrawn', faction, card },
    { type: 'cardDrawn', faction, card: null },
  );
}

export function playCard(game: State, faction: Faction, card: Card, purpose: CardPurpose, fx: Fx): void {
  remove(game.players[faction].hand, card);
  if (card !== 'family-atomics') game.discards.push(card);
  fx.log?.announce({ type: 'cardPlayed', faction, card, purpose });
}

export function discard(game: State, faction: Faction, cards: readonly Card[], fx: Fx): void {
  if (cards.length === 0) return;
  for (const card of cards) remove(game.players[faction].hand, card);
  game.discards.push(...cards);
  fx.log?.announce({ type: 'cardsDiscarded', faction, cards: [...cards] });
}
