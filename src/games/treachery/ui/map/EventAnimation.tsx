import { type CSSProperties, type ReactNode, useId } from 'react';
import { Flight } from 'turnhall/kit';
import { sizeOf } from '../../rules/helpers.ts';
import type { Event } from '../../types/index.ts';
import { Worm } from '../art/Worm.tsx';
import { coordinates, type Point } from '../geometry/geometry.ts';
import { t } from '../text.ts';
import type { Locate } from './Arrows.tsx';
import { anchorOf, middleOf } from './anchors.ts';
import type { Detail } from './detail.ts';
import { SpiceHeap, Token } from './Token.tsx';
import { type Trip, tripsOf } from './trips.ts';

/** The share of an event's time for which its pieces are in the air. */
const FLIGHT_SHARE = 0.7;

interface Props {
  event: Event;
  ms: number;
  locate: Locate;
  detail: Detail;
}

function Traveller({ trip, ms, locate, detail }: Omit<Props, 'event'> & { trip: Trip }): ReactNode {
  const id = useId();
  const { cargo } = trip;
  const anchor = (end: 'from' | 'to'): string[] => (Array.isArray(trip[end]) ? trip[end] : [`${id}${end}`]);
  const pixels = 56 * detail.pieceSize * detail.scale;
  return (
    <>
      {(['from', 'to'] as const).map((end) => {
        const at = trip[end];
        if (Array.isArray(at)) return null;
        const { x, y } = locate('spice' in cargo ? 'spice' : cargo.faction, at);
        return <circle key={end} cx={x} cy={y} r={4} fill="none" data-anchor={anchor(end)[0]} />;
      })}
      <Flight from={anchor('from')} to={anchor('to')} ms={ms * FLIGHT_SHARE}>
        <svg className="treachery-chart" viewBox="-27 -27 54 54" width={pixels} height={pixels} aria-hidden="true">
          {'spice' in cargo ? <SpiceHeap amount={cargo.spice} /> : <Token {...cargo} far={detail.far} />}
        </svg>
      </Flight>
    </>
  );
}

function Effect({ event, locate, detail }: Omit<Props, 'ms'>): ReactNode {
  const ripple = (at: Point, tone: 'loss' | 'gain', text?: string): ReactNode => (
    <g transform={`translate(${coordinates(at)}) scale(${detail.pieceSize})`} className={`treachery-float is-${tone}`}>
      <circle r={22} />
      {text && <text>{text}</text>}
    </g>
  );
  switch (event.type) {
    case 'forcesLost':
      return ripple(locate(event.faction, event.group.at), 'loss', `−${sizeOf(event.group)}`);
    case 'spiceBlow':
      return event.inStorm
        ? ripple(anchorOf(event.at), 'loss', t('map.lost'))
        : ripple(locate('spice', event.at), 'gain');
    case 'shieldWallDestroyed':
      return ripple(anchorOf(middleOf('shield-wall')), 'loss');
    case 'worm':
      return (
        event.territory && (
          <g transform={`translate(${coordinates(anchorOf(middleOf(event.territory)))})`}>
            <g className="treachery-rising">
              <Worm />
            </g>
          </g>
        )
      );
    default:
      return null;
  }
}

/** What one event does on the map. Its effects lie under the pieces, and so hide no count. */
export function EventAnimation({ event, ms, locate, detail }: Props): ReactNode {
  return (
    <g style={{ '--beat': `${ms}ms` } as CSSProperties}>
      <Effect event={event} locate={locate} detail={detail} />
      {[...tripsOf(event).entries()].map(([index, trip]) => (
        <Traveller key={index} trip={trip} ms={ms} locate={locate} detail={detail} />
      ))}
    </g>
  );
}
