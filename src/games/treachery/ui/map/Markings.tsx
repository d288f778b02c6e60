import type { ReactNode } from 'react';
import { LOCATION_IDS, TERRITORIES, TERRITORY_IDS, type Territory } from '../../data/index.ts';
import type { Event } from '../../types/index.ts';
import { FACTION_STYLES } from '../art/emblems.ts';
import { Worm } from '../art/Worm.tsx';
import { useScreen } from '../context.ts';
import { coordinates, type Point, pathOf, polar, SECTOR_DEGREES } from '../geometry/geometry.ts';
import { TERRITORY_OUTLINES } from '../geometry/outlines.ts';
import { t } from '../text.ts';
import { anchorOf } from './anchors.ts';
import { Arrow } from './Pieces.tsx';
import { SHAPES } from './Places.tsx';
import { RIM } from './Terrain.tsx';

export function middleOf(territory: Territory): Point {
  const { locations } = TERRITORIES[territory];
  return anchorOf(locations[Math.floor(locations.length / 2)]);
}

/** The players' circles on the rim, numbered in storm order. */
export function Circles(): ReactNode {
  const { view } = useScreen();
  return view.players.map(({ faction, circle }) => {
    const { colour, emblem } = FACTION_STYLES[faction];
    const first = view.storm !== null && view.stormOrder[0] === faction;
    return (
      <g key={faction} transform={`translate(${coordinates(polar(circle * SECTOR_DEGREES + 5.5, RIM - 4))})`}>
        <circle r={17} fill={colour} stroke={first ? '#f2c14e' : '#ecd8ac'} strokeWidth={first ? 5 : 2} />
        <path d={emblem} transform="translate(-12 -12)" fill="#fff" />
      </g>
    );
  });
}

/** The last shipment or move of this phase stays marked. */
export function LastJourney(): ReactNode {
  const { events } = useScreen();
  const last = events.findLast(({ type }) => type === 'shipped' || type === 'moved' || type === 'phase');
  if (last?.type !== 'shipped' && last?.type !== 'moved') return null;
  if (!last.to) return null;
  const to = anchorOf(last.to);
  const starts = last.type === 'moved' ? last.from.map(({ at }) => anchorOf(at)) : [{ x: to.x - 50, y: to.y - 70 }];
  return starts.map((from) => (
    <Arrow key={coordinates(from)} from={from} to={to} colour={FACTION_STYLES[last.faction].colour} />
  ));
}

/** The battle being fought, the worms, a ruined Shield Wall, and the place that the selected log line is about. */
export function Markings(): ReactNode {
  const { view, place } = useScreen();
  const territory = TERRITORY_IDS.find((id) => id === place);
  const location = LOCATION_IDS.find((id) => id === place);
  const pointed = territory ? pathOf(TERRITORY_OUTLINES[territory]) : location && SHAPES[location];
  return (
    <g pointerEvents="none">
      {!view.shieldWall && <path d={pathOf(TERRITORY_OUTLINES['shield-wall'])} className="treachery-ruin" />}
      {view.battle && <path d={pathOf(TERRITORY_OUTLINES[view.battle.territory])} className="treachery-battlefield" />}
      {pointed && <path d={pointed} className="treachery-pointed" />}
      {[...new Set(view.worms)].map((at) => (
        <g key={at} transform={`translate(${coordinates(middleOf(at))}) scale(0.8)`}>
          <Worm />
        </g>
      ))}
    </g>
  );
}

function Float({ at, text, tone }: { at: Point; text: string; tone: 'loss' | 'gain' }): ReactNode {
  return (
    <g transform={`translate(${coordinates(at)})`} className={`treachery-float is-${tone}`}>
      <circle r={46} />
      <text>{text}</text>
    </g>
  );
}

/** A short animation of one event. */
export function EventAnimation({ event }: { event: Event }): ReactNode {
  switch (event.type) {
    case 'forcesLost':
      return <Float at={anchorOf(event.group.at)} text={`−${event.group.ordinary + event.group.elite}`} tone="loss" />;
    case 'spiceBlow':
      return <Float at={anchorOf(event.at)} text={event.inStorm ? t('map.lost') : `+${event.amount}`} tone="gain" />;
    case 'paid':
      return event.at && <Float at={anchorOf(event.at)} text={`+${event.amount}`} tone="gain" />;
    case 'shipped':
    case 'moved':
      return event.to && <Float at={anchorOf(event.to)} text="" tone="gain" />;
    case 'shieldWallDestroyed':
      return <Float at={middleOf('shield-wall')} text="" tone="loss" />;
    case 'worm':
      return (
        event.territory && (
          <g transform={`translate(${coordinates(middleOf(event.territory))})`}>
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
