import { memo, type ReactNode, useState } from 'react';
import { SECTORS } from '../../data/index.ts';
import { coordinates, POLE_RADIUS, polar, RADIUS, RIM, SECTOR_DEGREES, speckle, wedge } from '../geometry/geometry.ts';

const EDGE = SECTOR_DEGREES / 2;
const at = (degrees: number, radius: number): string => coordinates(polar(degrees, radius));

/** A wall of billows from the pole to the rim, whose tops reach the bearing `front` and whose foot is the back edge. */
function billows(front: number): string {
  let path = `M${at(-EDGE, POLE_RADIUS)}L${at(front - 2, POLE_RADIUS)}`;
  for (let radius = POLE_RADIUS; radius < RADIUS; ) {
    const size = 8 + radius * (0.04 + 0.08 * speckle({ x: radius, y: front }));
    radius = radius + size * 1.4 > RADIUS ? RADIUS : radius + size;
    path += `A${(size * 0.58).toFixed(1)} ${(size * 0.58).toFixed(1)} 0 0 1 ${at(front - 2.2, radius)}`;
  }
  return `${path}A${RADIUS} ${RADIUS} 0 0 1 ${at(-EDGE, RADIUS)}z`;
}

const WALLS = [
  { d: billows(EDGE), fill: '#c9806266', stroke: '#ffe2b8' },
  { d: billows(5.5), fill: '#7c3a4a55', stroke: '#f0b48fcc' },
  { d: billows(0.5), fill: '#4a214555', stroke: '#d9927faa' },
  { d: billows(-4), fill: '#2a143855', stroke: '#b9758088' },
];

/** Streaks of blown sand. */
const GUSTS = Array.from({ length: 15 }, (_, index) => {
  const radius = POLE_RADIUS + 26 + index * 23;
  const start = -EDGE + 9 * speckle({ x: index, y: 1 });
  return `M${at(start, radius)}Q${at(start + 5, radius + 6)} ${at(start + 10, radius - 2)}Q${at(start + 5, radius + 2)} ${at(start, radius)}`;
}).join('');

const LIGHTNING = 'M-14 232l-17 44 13-3-19 47 34-58-14 3zM-38 356l-14 34 10-2-12 38 26-48-11 2z';
/** The storm's piece of the rim is an arrow, which points the way that it travels. */
const ARROW = `M${at(-EDGE, RADIUS)}A${RADIUS} ${RADIUS} 0 0 0 ${at(EDGE - 1, RADIUS)}L${at(EDGE + 2, (RADIUS + RIM) / 2)} ${at(EDGE - 1, RIM + 2)}A${RIM} ${RIM} 0 0 1 ${at(-EDGE, RIM + 2)}z`;

/** The storm, which only ever turns forwards, even past sector 0. */
export const Storm = memo(function Storm({ sector }: { sector: number }): ReactNode {
  const [travelled, setTravelled] = useState(sector);
  const ahead = (sector - (travelled % SECTORS) + SECTORS) % SECTORS;
  if (ahead > 0) setTravelled(travelled + ahead);
  return (
    <g className="treachery-storm" style={{ transform: `rotate(${-travelled * SECTOR_DEGREES}deg)` }}>
      <path d={wedge(0, POLE_RADIUS, RADIUS)} fill="#4a1f3a" fillOpacity={0.42} />
      {WALLS.map((wall) => (
        <path key={wall.fill} {...wall} strokeWidth={2} />
      ))}
      <path d={GUSTS} fill="#ffe9c6" fillOpacity={0.6} />
      <path d={LIGHTNING} fill="#fffbe0" stroke="#9fd8ff66" strokeWidth={5} paintOrder="stroke" />
      <path d={ARROW} fill="#9c2338" stroke="#ffe2b8" strokeWidth={2.5} />
    </g>
  );
});
