import { type CSSProperties, type ReactNode, useLayoutEffect, useRef } from 'react';
import { Card, PhraseText } from 'turnhall/kit';
import type { Seat } from 'turnhall/sdk';
import type { CatanEvent } from '../../rules/state/events.ts';
import { words } from '../../words/index.ts';
import { Chip, type Face, Front } from '../cards/faces.tsx';
import { flightsOf } from './flights.ts';

/** The share of an event's time for which each card is in the air. The rest spaces them out. */
const AIRBORNE = 0.65;

interface EffectProps {
  event: CatanEvent;
  ms: number;
}

/** My own cards use their pile in my hand, where there is one. */
function locate(anchor: string, face: Face, me: Seat | null): string | null {
  const find = (name: string): Element | null => document.querySelector(`[data-anchor="${name}"]`);
  const box = ((anchor === `seat ${me}` && find(`hand ${face}`)) || find(anchor))?.getBoundingClientRect();
  return box ? `${box.x + box.width / 2}px ${box.y + box.height / 2}px` : null;
}

/** Flies an event's cards across the whole screen. Give each event its own key. */
export function FlyingCards({ event, ms, seat }: EffectProps & { seat: Seat | null }): ReactNode {
  const layer = useRef<HTMLDivElement>(null);
  const flights = useRef(flightsOf(event)).current;
  useLayoutEffect(() => {
    flights.forEach(({ face, from, to }, index) => {
      const start = locate(from, face, seat);
      const end = locate(to, face, seat);
      if (!start || !end) return;
      layer.current?.children[index].animate(
        [
          { translate: start, scale: 0.5, opacity: 0 },
          { translate: start, scale: 1.15, opacity: 1, offset: 0.2, easing: 'ease-in-out' },
          { translate: end, scale: 0.8, opacity: 1, offset: 0.92 },
          { translate: end, scale: 0.6, opacity: 0 },
        ],
        { duration: ms * AIRBORNE, delay: (ms * (1 - AIRBORNE) * index) / flights.length },
      );
    });
  }, [flights, ms, seat]);
  return (
    <div ref={layer} className="catan-flying-cards">
      {[...flights.entries()].map(([place, { face }]) => (
        <span key={place}>
          <Chip face={face} />
        </span>
      ))}
    </div>
  );
}

/** Briefly shows a played card or a new award. The log has the same words for a screen reader. */
export function Announcement({ event, ms }: EffectProps): ReactNode {
  if (event.type !== 'playedDevCard' && event.type !== 'awardMoved') return null;
  return (
    <div className="catan-announcement" style={{ '--ms': `${ms}ms` } as CSSProperties} aria-hidden="true">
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
