import type { Seat } from 'turnhall/sdk';
import { type Cards, COSTS, cardList, toCards, toCounts } from '../../rules/components/cards.ts';
import type { Purchase } from '../../rules/components/names.ts';
import type { CatanEvent } from '../../rules/state/events.ts';
import type { Face } from '../cards/faces.tsx';

/** A card on its way. Its ends are the `data-anchor` of a hex, a seat or the bank. */
export interface Flight {
  face: Face;
  from: string;
  to: string;
}

const BANK = 'bank';
const at = (seat: Seat): string => `seat-${seat}`;

function each(cards: Cards, from: string, to: string): Flight[] {
  return cardList(toCounts(cards)).map((face) => ({ face, from, to }));
}

const price = (item: Purchase, seat: Seat): Flight[] => each(toCards(COSTS[item]), at(seat), BANK);

function times(count: number, flight: Flight): Flight[] {
  return Array.from({ length: count }, () => flight);
}

/** The cards that an event moves. */
export function flightsOf(event: CatanEvent): Flight[] {
  switch (event.type) {
    case 'startingCards':
    case 'produced':
      return event.gains.flatMap(({ seat, hex, resource, count }) =>
        times(count, { face: resource, from: `hex-${hex}`, to: at(seat) }),
      );
    case 'discarded':
      return each(event.cards, at(event.seat), BANK);
    case 'tookPlenty':
      return each(event.cards, BANK, at(event.seat));
    case 'robbed':
      return [{ face: event.resource ?? 'resourceBack', from: at(event.victim), to: at(event.seat) }];
    case 'boughtDevCard':
      return [
        ...price('devCard', event.seat),
        { face: event.card ?? 'developmentBack', from: BANK, to: at(event.seat) },
      ];
    case 'built':
      return event.free ? [] : price(event.piece, event.seat);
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
