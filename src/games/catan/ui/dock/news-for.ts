import { type Phrase, type Seat, who } from 'turnhall/sdk';
import type { CatanEvent } from '../../rules/state/events.ts';
import { msg } from '../../text.ts';
import { amount, resourceWithIcon } from '../../words/names.ts';

/** What a seat must be told even with no log in view: a declined offer until the next move, a theft until its next roll. */
export function newsFor(events: readonly CatanEvent[], seat: Seat): { index: number; text: Phrase } | null {
  const last = events.at(-1);
  if (last?.type === 'offerClosed' && last.seat === seat && last.reason === 'rejected') {
    const to = events.findLast((event) => event.type === 'offered')?.to ?? [];
    const text = to.length > 2 ? msg('news.allDeclined') : msg('news.declined', { players: who(to), count: to.length });
    return { index: events.length - 1, text };
  }
  const index = events.findLastIndex(
    (event) =>
      (event.type === 'rolled' && event.seat === seat) ||
      (event.type === 'robbed' && event.victim === seat) ||
      (event.type === 'monopolised' && event.taken[seat] > 0),
  );
  const theft: CatanEvent | undefined = events[index];
  if ((theft?.type !== 'robbed' && theft?.type !== 'monopolised') || !theft.resource) return null;
  const cards = amount(theft.resource, theft.type === 'robbed' ? 1 : theft.taken[seat], resourceWithIcon);
  return { index, text: msg('news.theft', { player: who(theft.seat), cards }) };
}
