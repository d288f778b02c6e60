import type { CSSProperties, ReactNode } from 'react';
import { Card, Flight, PhraseText } from 'turnhall/kit';
import type { Seat } from 'turnhall/sdk';
import type { CatanEvent } from '../../rules/state/events.ts';
import { words } from '../../words/index.ts';
import { Chip, type Face, Front, PieceIcon } from '../cards/faces.tsx';
import { flightsOf } from './flights.ts';

/** The share of an event's time for which each card is in the air. The rest spaces them out. */
const AIRBORNE = 0.7;

interface EffectProps {
  event: CatanEvent;
  ms: number;
}

/** Flies an event's cards, and another player's new piece, across the screen. Give each event its own key. */
export function Flights({ event, ms, seat }: EffectProps & { seat: Seat | null }): ReactNode {
  const flights = flightsOf(event);
  // My own cards use their pile in my hand, where there is one.
  const ends = (anchor: string, face: Face): string[] =>
    anchor === `seat-${seat}` ? [`hand-${face}`, anchor] : [anchor];
  return (
    <>
      {[...flights.entries()].map(([place, { face, from, to }]) => (
        <Flight
          key={place}
          className="catan-flight"
          from={ends(from, face)}
          to={ends(to, face)}
          ms={ms * AIRBORNE}
          delay={(ms * (1 - AIRBORNE) * place) / flights.length}
        >
          <Chip face={face} />
        </Flight>
      ))}
      {event.type === 'built' && event.seat !== seat && (
        <Flight className="catan-flight" from={`seat-${event.seat}`} to="building-site" ms={ms}>
          <PieceIcon piece={event.piece} seat={event.seat} />
        </Flight>
      )}
    </>
  );
}

/** Briefly shows a played card or a new award. The log has the same words for a screen reader. */
export function Announcement({ event, ms }: EffectProps): ReactNode {
  if (event.type !== 'playedDevCard' && event.type !== 'awardMoved') return null;
  return (
    <div className="catan-announcement" style={{ '--ms': `${ms}ms` } as CSSProperties} aria-hidden="true" data-popup>
      {event.type === 'playedDevCard' ? (
        <Card face={<Front face={event.card} />} />
      ) : (
        <Chip face={event.award === 'longestRoad' ? 'roadBuilding' : 'knight'} />
      )}
      <p>
        <PhraseText text={words.event(event)?.text ?? ''} />
      </p>
    </div>
  );
}
