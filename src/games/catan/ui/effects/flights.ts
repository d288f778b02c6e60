import type { Seat } from 'turnhall/sdk';
import { type Cards, cardList, toCounts } from '../../rules/components/cards.ts';
import type { CatanEvent } from '../../rules/state/events.ts';
import type { Face } from '../cards/faces.tsx';

/** A card on its way. Its ends are the `data-anchor` of a hex, a seat or the bank. */
export interface Flight {
  face: Face;
  from: string;
  to: string;
}

const BANK = 'bank';
const at = (seat: Seat): string => `seat ${seat}`;

function each(cards: Cards, from: string, to: string): Flight[] {
  return cardList(toCounts(cards)).map((face) => ({ face, from, to }));
}

function times(count: number, flight: Flight): Flight[] {
  return Array.from({ length: count }, () => flight);
}

/** The cards that an event moves. */
export function flightsOf(event: CatanEvent): Flight[] {
  switch (event.type) {
    case 'startingCards':
    case 'produced':
      return event.gains.flatMap(({ seat, hex, resource, count }) =>
        times(count, { face: resource, from: `hex ${hex}`, to: at(seat) }),
      );
    case 'discarded':
      return each(event.cards, at(event.seat), BANK);
    case 'tookPlenty':
      return each(event.cards, BANK, at(event.seat));
    case 'robbed':
      return [{ face: event.resource ?? 'resourceBack', from: at(event.victim), to: at(event.seat) }];
    case 'boughtDevCard':
      return [{ face: event.card ?? 'developmentBack', from: BANK, to: at(event.seat) }];
    case 'monopolised':
      return event.taken.flatMap((count, seat) =>
        times(count, { face: event.resource, from: at(seat), to: at(event.seat) }),
      );
    case 'tradedWithBank':
    case 'traded': {
      const partner = event.type === 'traded' ? at(event.partner) : BANK;
      return [...each(event.give, at(event.seat), partner), ...each(event.take, partner, at(event.seat))];
    }
    default:
      return [];
  }
}

const DURATIONS: Partial<Record<CatanEvent['type'], number>> = {
  rolled: 600,
  built: 300,
  robberMoved: 400,
  playedDevCard: 1100,
  awardMoved: 1300,
};

export function durationOf(event: CatanEvent): number {
  return DURATIONS[event.type] ?? (flightsOf(event).length > 0 ? 800 : 0);
}
