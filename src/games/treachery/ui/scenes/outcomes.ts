import type { Event, EventOf, Faction } from '../../types/index.ts';
import { foughtIn } from './animations.ts';

/** For how many events other people's battles and answers stay. */
const RECENT = 25;

export interface Outcome {
  index: number;
  event: EventOf<'battleResolved' | 'answered'>;
  /** Whether the viewer fought the battle, or asked or answered the question. */
  mine: boolean;
}

/**
 * The battle or Truthtrance answer to keep in view, of those after the event `since`. The viewer's own comes before
 * anybody else's. A battle stays until the next auction, and an answer through the next auction or shipment.
 */
export function outcomeToShow(events: readonly Event[], me: Faction | null, since: number): Outcome | null {
  let others: Outcome | null = null;
  let age = 0;
  for (let index = events.length - 1; index > since && age < 2; index--) {
    const event = events[index];
    if (event.type === 'phase' && (event.phase === 'bidding' || event.phase === 'shipment')) age++;
    if (event.type !== 'answered' && (event.type !== 'battleResolved' || age > 0)) continue;
    const asked = events.slice(0, index).findLast((other) => other.type === 'asked');
    const mine = event.type === 'answered' ? event.faction === me || asked?.asker === me : foughtIn(event.report, me);
    if (mine) return { index, event, mine };
    if (events.length - index <= RECENT) others ??= { index, event, mine };
  }
  return others;
}
