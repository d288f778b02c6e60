import type { Seat, Viewer } from 'turnhall/sdk';
import { CARDS, type Card, without } from './cards.ts';
import { HAND_SIZE, isOver, PARTY_SIZE, SEATS } from './numbers.ts';
import type { Duel, DuelView } from './types.ts';

export function view(duel: Duel, viewer: Viewer): DuelView {
  const ownOnly = (cards: Card[] | null, seat: Seat): Card[] | null =>
    cards && (viewer === seat || viewer === 'all') ? [...cards] : null;
  return {
    scores: [...duel.scores],
    battles: [...duel.battles],
    discards: [...duel.discards],
    deckSize: duel.deck.length,
    committed: duel.parties.map((party) => party !== null),
    hands: duel.hands.map(ownOnly),
    parties: duel.parties.map(ownOnly),
    deck: viewer === 'all' ? [...duel.deck] : null,
  };
}

/** Parties and finished battles never change, so copies share them. */
export function clone(duel: Duel): Duel {
  return {
    deck: [...duel.deck],
    hands: duel.hands.map((hand) => [...hand]),
    parties: [...duel.parties],
    discards: [...duel.discards],
    scores: [...duel.scores],
    battles: [...duel.battles],
  };
}

/** Nobody draws after the last battle. */
export function handSize(scores: readonly number[]): number {
  return isOver(scores) ? HAND_SIZE - PARTY_SIZE : HAND_SIZE;
}

export function invariants(duel: Duel): string[] {
  const faults: string[] = [];
  const cards = [...duel.deck, ...duel.hands.flat(), ...duel.discards];
  if (cards.length !== CARDS.length || without(CARDS, cards).length > 0)
    faults.push('The deck, the hands and the discards do not hold each card once.');
  for (const seat of SEATS) {
    const hand = duel.hands[seat];
    if (hand.length !== handSize(duel.scores)) faults.push(`Seat ${seat} holds ${hand.length} cards.`);
    if (without(duel.parties[seat] ?? [], hand).length > 0)
      faults.push(`The party of seat ${seat} is not from its hand.`);
  }
  if (duel.parties.every((party) => party)) faults.push('Both parties wait unfought.');
  return faults;
}
