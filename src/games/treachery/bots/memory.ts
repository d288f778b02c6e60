// What the log tells of the other players. It is read once, as it grows, and kept beside the events.
import { knownCards, spiceByLog } from '../rules/helpers.ts';
import type { Card, Event, Faction } from '../types.ts';

const ABOUT_CARDS = new Set<Event['type']>([
  'cardDrawn',
  'cardSold',
  'cardPlayed',
  'cardsDiscarded',
  'planSeen',
  'planRevealed',
  'karamaOffered',
  'foretold',
  'cardsTaken',
  'cardsGivenBack',
]);

export class Memory {
  readonly cardEvents: Event[] = [];
  readonly #payments: Event[] = [];
  #read = 0;
  #cards: Record<Faction, Card[]> | null = null;
  #spice: Record<Faction, number> | null = null;

  get cards(): Record<Faction, Card[]> {
    this.#cards ??= knownCards(this.cardEvents);
    return this.#cards;
  }

  get spice(): Record<Faction, number> {
    this.#spice ??= spiceByLog(this.#payments);
    return this.#spice;
  }

  catchUp(events: readonly Event[]): void {
    for (; this.#read < events.length; this.#read++) {
      const event = events[this.#read];
      if (event.type === 'paid') {
        this.#payments.push(event);
        this.#spice = null;
      } else if (ABOUT_CARDS.has(event.type)) {
        this.cardEvents.push(event);
        this.#cards = null;
      }
    }
  }
}

const memories = new WeakMap<readonly Event[], Memory>();

export function memoryOf(events: readonly Event[]): Memory {
  const memory = memories.get(events) ?? new Memory();
  memories.set(events, memory);
  memory.catchUp(events);
  return memory;
}
