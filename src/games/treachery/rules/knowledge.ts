// What an attentive player can work out from the events that they have been told.
import { CARD_IDS, type Card, FACTION_IDS, FACTIONS, type Faction, tableOf } from '../data/index.ts';
import type { Event } from '../types/index.ts';
import { cardsOf } from './battle/sides.ts';
import { without } from './lists.ts';

type Hands = Record<Faction, Card[]>;

export function notePayment(spice: Record<Faction, number>, event: Event): void {
  if (event.type !== 'paid') return;
  if (event.from !== 'bank') spice[event.from] -= event.amount;
  if (event.to !== 'bank' && event.reason !== 'bribe') spice[event.to] += event.amount;
}

/** Each faction's spice, counted from its usual start. Every payment is public, so only a staged position can mislead it. */
export function spiceByLog(events: readonly Event[]): Record<Faction, number> {
  const spice = tableOf(FACTION_IDS, (faction) => FACTIONS[faction].spice);
  for (const event of events) notePayment(spice, event);
  return spice;
}

function glimpse(known: Hands, faction: Faction, cards: readonly Card[]): void {
  known[faction].push(...without(cards, known[faction]));
}

/** When unseen cards leave a hand, none of its known cards is certain any more. */
function pass(known: Hands, from: Faction, to: Faction, cards: readonly Card[] | null): void {
  known[from] = cards ? without(known[from], cards) : [];
  known[to].push(...(cards ?? []));
}

export function noteCards(known: Hands, event: Event): void {
  switch (event.type) {
    case 'cardDrawn':
    case 'cardSold':
      if (event.card) known[event.faction].push(event.card);
      break;
    case 'cardPlayed':
      known[event.faction] = without(known[event.faction], [event.card]);
      break;
    case 'cardsDiscarded':
      known[event.faction] = without(known[event.faction], event.cards);
      break;
    case 'planSeen':
    case 'planRevealed':
      glimpse(known, event.faction, cardsOf(event.plan));
      break;
    case 'karamaOffered':
      glimpse(known, event.faction, [event.card]);
      break;
    case 'foretold':
      glimpse(
        known,
        event.faction,
        CARD_IDS.filter((card) => card === event.answer?.value),
      );
      break;
    case 'cardsTaken':
      pass(known, event.target, 'harkonnen', event.cards);
      break;
    case 'cardsGivenBack':
      pass(known, 'harkonnen', event.target, event.cards);
      break;
  }
}

/** The cards that each faction is sure to hold. */
export function knownCards(events: readonly Event[]): Hands {
  const known = tableOf(FACTION_IDS, (): Card[] => []);
  for (const event of events) noteCards(known, event);
  return known;
}
