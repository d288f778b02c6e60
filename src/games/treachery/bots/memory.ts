// What the log tells of the other players. It is read once, as it grows, and kept beside the events.
import { knownCards, noteCards, notePayment, spiceByLog } from '../rules/knowledge.ts';
import type { Event } from '../types/index.ts';

export class Memory {
  readonly cards = knownCards([]);
  readonly spice = spiceByLog([]);
  #read = 0;

  catchUp(events: readonly Event[]): void {
    for (; this.#read < events.length; this.#read++) {
      noteCards(this.cards, events[this.#read]);
      notePayment(this.spice, events[this.#read]);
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
