import type { ReactNode } from 'react';
import { Flight, useFrame } from 'turnhall/kit';
import type { Card, Event, Faction, Treachery } from '../../types/index.ts';
import { TreacheryCard } from '../art/Cards.tsx';
import { Sign } from '../art/Marks.tsx';

interface Trip {
  from: string[];
  to: string[];
  load: ReactNode;
}

const DECK = ['auction-card', 'bank'];
const handOf = (faction: Faction): string[] => [`my-cards:${faction}`, `cards:${faction}`];
const purseOf = (owner: Faction | 'bank'): string[] =>
  owner === 'bank' ? ['bank'] : [`my-spice:${owner}`, `spice:${owner}`];
const face = (card: Card | null): ReactNode => <TreacheryCard card={card} width="4.75rem" />;

/** What travels between the players, the deck and the bank. The map moves whatever starts or ends on it. */
function tripOf(event: Event): Trip | null {
  switch (event.type) {
    case 'cardSold':
    case 'cardDrawn':
      return { from: DECK, to: handOf(event.faction), load: face(event.card) };
    case 'cardPlayed':
      return { from: handOf(event.faction), to: ['bank'], load: face(event.card) };
    case 'cardsDiscarded':
      return { from: handOf(event.faction), to: ['bank'], load: face(event.cards[0]) };
    case 'cardUp':
      return { from: ['bank'], to: ['auction-card'], load: face(null) };
    case 'paid': {
      const load = (
        <b className="treachery-coin">
          <Sign name="spice" />
          {event.amount}
        </b>
      );
      return event.at ? null : { from: purseOf(event.from), to: purseOf(event.to), load };
    }
    default:
      return null;
  }
}

export function Flights(): ReactNode {
  const { playing } = useFrame<Treachery>();
  const trip = playing && tripOf(playing.event);
  return (
    trip && (
      <Flight key={playing.index} from={trip.from} to={trip.to} ms={playing.ms}>
        {trip.load}
      </Flight>
    )
  );
}
