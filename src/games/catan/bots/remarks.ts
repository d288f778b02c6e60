import { type Phrase, type Remarks, type Seat, who } from 'turnhall/sdk';
import type { CatanEvent } from '../rules/state/events.ts';
import type { Catan } from '../rules/state/types.ts';
import { msg } from '../text.ts';
import { resourceName } from '../words/names.ts';

/** What a seat might say about an event, and how likely it is to. */
function reaction(event: CatanEvent, seat: Seat): [odds: number, lines: Phrase[]] | null {
  switch (event.type) {
    case 'robbed':
      return event.victim === seat
        ? [0.08, [msg('remark.robbed'), msg('remark.grudge', { player: who(event.seat) })]]
        : null;
    case 'discarded':
      return event.seat === seat ? [0.12, [msg('remark.discarded'), msg('remark.seven')]] : null;
    case 'monopolised':
      return event.taken[seat] >= 3
        ? [0.6, [msg('remark.monopolised', { resource: resourceName(event.resource) })]]
        : null;
    case 'awardMoved':
      return event.from === seat && event.to !== null
        ? [0.5, [msg('remark.awardLost', { player: who(event.to) })]]
        : null;
    case 'traded':
      return event.partner === seat ? [0.04, [msg('remark.traded')]] : null;
    case 'won':
      return event.seat === seat ? [1, [msg('remark.won')]] : [0.3, [msg('remark.lost', { player: who(event.seat) })]];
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
