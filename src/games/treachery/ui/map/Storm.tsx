import { memo, type ReactNode, useState } from 'react';
import { coordinates, POLE_RADIUS, polar, RADIUS, SECTOR_DEGREES, speckle, wedge } from '../geometry/geometry.ts';
import { RIM } from './Terrain.tsx';

const SECTORS = 360 / SECTOR_DEGREES;

/** Streaks of blown sand across sector 0. */
const GUSTS = Array.from({ length: 26 }, (_, index) => {
  const radius = POLE_RADIUS + 14 + index * 13.4;
  const start = -9.5 + 7 * speckle({ x: index, y: 1 });
  const end = 9.5 - 5 * speckle({ x: index, y: 2 });
  return `M${coordinates(polar(start, radius))}Q${coordinates(polar(0, radius + 9))} ${coordinates(polar(end, radius - 3))}`;
}).join('');

const WHIRL = 'M0 0c4 0 4-6-1-6-7 0-8 11 1 12 10 0 13-14 2-17';

/** The storm, which only ever turns forwards, even past sector 0. */
export const Storm = memo(function Storm({ sector }: { sector: number }): ReactNode {
  const [travelled, setTravelled] = useState(sector);
  const ahead = (sector - (travelled % SECTORS) + SECTORS) % SECTORS;
  if (ahead > 0) setTravelled(travelled + ahead);
  return (
    <g className="treachery-storm" style={{ rotate: `${-travelled * SECTOR_DEGREES}deg` }}>
      <path d={wedge(0, POLE_RADIUS, RADIUS)} fill="#5c2f3c" fillOpacity={0.46} stroke="#4a1f2c" strokeWidth={2.5} />
      <path d={GUSTS} fill="none" stroke="#fbe9c6" strokeOpacity={0.6} strokeWidth={2} strokeLinecap="round" />
      <path d={wedge(0, RADIUS, RIM + 8)} fill="#7d2437" stroke="#fbe9c6" strokeWidth={2} />
      <g transform={`translate(0 ${RADIUS + 17})`} fill="none" stroke="#fbe9c6" strokeWidth={2.5} strokeLinecap="round">
        <path d={WHIRL} transform="translate(-2 2)" />
        <path d="M30 -10l9 7-8 8M48 -12l9 7-8 8M-52 -11l8 8-9 7M-34 -9l8 8-9 7" />
      </g>
    </g>
  );
});
