import { type Phrase, phrase, type Remarks, type Seat, who } from 'turnhall/sdk';
import type { CatanEvent } from '../rules/events.ts';
import type { Catan } from '../types.ts';

/** What a seat might say about an event, and how likely it is to. */
function reaction(event: CatanEvent, seat: Seat): [odds: number, lines: Phrase[]] | null {
  switch (event.type) {
    case 'robbed':
      return event.victim === seat
        ? [0.08, ['I had plans for that card.', phrase`I will remember this, ${who(event.seat)}.`]]
        : null;
    case 'discarded':
      return event.seat === seat ? [0.12, ['One more turn and I would have spent those.', 'Always a seven.']] : null;
    case 'monopolised':
      return event.taken[seat] >= 3 ? [0.6, [`There goes all my ${event.resource}.`]] : null;
    case 'awardMoved':
      return event.from === seat && event.to !== null ? [0.5, [phrase`Look after it for me, ${who(event.to)}.`]] : null;
    case 'traded':
      return event.partner === seat ? [0.04, ['A pleasure doing business.']] : null;
    case 'won':
      return event.seat === seat ? [1, ['Good game, everyone.']] : [0.3, [phrase`Well played, ${who(event.seat)}.`]];
    default:
      return null;
  }
}

export const remarks: Remarks<Catan> = {
  after({ seat, fresh, random }) {
    for (const event of fresh) {
      const found = reaction(event, seat);
      if (found && random.float() < found[0]) return random.pick(found[1]);
    }
    return null;
  },
};
