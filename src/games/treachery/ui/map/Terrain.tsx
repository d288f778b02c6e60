import { memo, type ReactNode } from 'react';
import { SECTORS, TERRITORY_IDS } from '../../data/index.ts';
import { coordinates, pathOf, polar, RADIUS, RIM, SECTOR_DEGREES, wedge } from '../geometry/geometry.ts';
import { SEAMS, TERRITORY_OUTLINES } from '../geometry/outlines.ts';
import { PolarSink } from './terrain/PolarSink.tsx';
import { Rock } from './terrain/Rock.tsx';
import { Sand } from './terrain/Sand.tsx';
import { Strongholds } from './terrain/Strongholds.tsx';

const SECTOR_LINES = SEAMS.map(([from, to]) => `M${coordinates(from)}L${coordinates(to)}`).join('');
const TICKS = Array.from({ length: SECTORS * 5 }, (_, index) => {
  const bearing = (index / 5 - 0.5) * SECTOR_DEGREES;
  return `M${coordinates(polar(bearing, index % 5 ? RIM - 7 : RADIUS))}L${coordinates(polar(bearing, RIM))}`;
}).join('');

/** A brass-edged dial round the planet. Its numbers depend on the zoom, and are drawn by `RimMarks`. */
function Rim(): ReactNode {
  return (
    <g fill="none">
      <linearGradient id="treachery-brass" x2={1} y2={1}>
        <stop offset={0.1} stopColor="#fbe3a0" />
        <stop offset={0.5} stopColor="#c08a3e" />
        <stop offset={0.9} stopColor="#7d5022" />
      </linearGradient>
      <circle r={RADIUS - 5} stroke="#5a200c" strokeOpacity={0.2} strokeWidth={12} />
      <circle r={(RADIUS + RIM) / 2} stroke="#2b1b1c" strokeWidth={RIM - RADIUS} />
      {Array.from({ length: SECTORS / 2 }, (_, index) => wedge(index * 2, RADIUS, RIM)).map((d) => (
        <path key={d} d={d} fill="#402826" />
      ))}
      <path d={TICKS} stroke="#b98a48" strokeWidth={1.6} />
      <circle r={RADIUS + 1} stroke="url(#treachery-brass)" strokeWidth={4} />
      <circle r={RIM} stroke="url(#treachery-brass)" strokeWidth={5} />
    </g>
  );
}

/** All that is printed on the chart and never changes: plain fills and gradients, with no filter, mask or clip. */
export const Terrain = memo(function Terrain(): ReactNode {
  return (
    <g>
      <circle r={RIM - 8} cx={3} cy={6} fill="none" stroke="#000" strokeOpacity={0.35} strokeWidth={24} />
      <Sand />
      <Rock />
      <PolarSink />
      <path d={SECTOR_LINES} stroke="#fff4d6" strokeOpacity={0.75} strokeWidth={1.3} />
      <g fill="none" stroke="#4a2412" strokeWidth={2.2} strokeLinejoin="round">
        {TERRITORY_IDS.map((id) => (
          <path key={id} d={pathOf(TERRITORY_OUTLINES[id])} />
        ))}
      </g>
      <Rim />
      <Strongholds />
    </g>
  );
});
