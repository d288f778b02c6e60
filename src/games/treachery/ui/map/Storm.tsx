import { memo, type ReactNode, useState } from 'react';
import { SECTORS } from '../../data/index.ts';
import { coordinates, POLE_RADIUS, polar, RADIUS, RIM, SECTOR_DEGREES, speckle, wedge } from '../geometry/geometry.ts';

const EDGE = SECTOR_DEGREES / 2;
const at = (degrees: number, radius: number): string => coordinates(polar(degrees, radius));

/** Billows of dust, sunlit at the front of the storm and dark at its back. None leaves the sector. */
const BILLOWS = (['lit', 'dusk', 'dark'] as const).flatMap((tone, rank) => {
  const billows = [];
  for (let radius = POLE_RADIUS + 12; radius < RADIUS - 14; ) {
    const chance = (salt: number): number => speckle({ x: radius, y: rank }, salt);
    const r = Math.min(RADIUS - radius, 4 + radius * (0.045 + 0.065 * chance(1)));
    const play = EDGE - ((r / radius) * 180) / Math.PI;
    const { x, y } = polar(play * (1 - rank * 0.8 - 0.4 * chance(2)), radius);
    billows.push({ cx: x, cy: y, r, fill: `url(#treachery-dust-${tone})` });
    radius += r * (0.85 + 0.6 * chance(3));
  }
  return billows.sort((a, b) => b.r - a.r);
});
const TONES = {
  dark: ['#75486b', '#4a2a52', '#2a1535'],
  dusk: ['#c58a80', '#8f5563', '#552c4a'],
  lit: ['#ffe3bb', '#dba07c', '#96565a'],
};

/** Eddies, each a stroke that winds in on itself. */
const EDDIES = [190, 290, 405]
  .map((radius, index) => {
    const [r, arc] = [radius / 19, (size: number, way: number): string => `a${size} ${size} 0 0 0 0 ${2 * size * way}`];
    return `M${at(-8, radius + r)}q${r} 3 ${r * (2.4 + 0.5 * (index % 2))} 0${arc(r, -1)}${arc(r * 0.7, 1)}${arc(r * 0.4, -1)}`;
  })
  .join('');

/** Streaks of blown sand. */
const GUSTS = Array.from({ length: 15 }, (_, index) => {
  const radius = POLE_RADIUS + 26 + index * 23;
  const start = -EDGE + 9 * speckle({ x: index, y: 1 });
  return `M${at(start, radius)}Q${at(start + 5, radius + 6)} ${at(start + 10, radius - 2)}Q${at(start + 5, radius + 2)} ${at(start, radius)}`;
}).join('');

const LIGHTNING = 'M-36 318l11 12-6 7 15 11-4 9 17 14M-16 348l14-2 7 7M-24 222l9 10-5 6 12 13';
/** The storm's piece of the rim is an arrow, which points the way that it travels. */
const ARROW = `M${at(-EDGE, RADIUS)}A${RADIUS} ${RADIUS} 0 0 0 ${at(EDGE - 1, RADIUS)}L${at(EDGE + 2, (RADIUS + RIM) / 2)} ${at(EDGE - 1, RIM + 2)}A${RIM} ${RIM} 0 0 1 ${at(-EDGE, RIM + 2)}z`;

/** The storm, which only ever turns forwards, even past sector 0. */
export const Storm = memo(function Storm({ sector }: { sector: number }): ReactNode {
  const [travelled, setTravelled] = useState(sector);
  const ahead = (sector - (travelled % SECTORS) + SECTORS) % SECTORS;
  if (ahead > 0) setTravelled(travelled + ahead);
  return (
    <g className="treachery-storm" style={{ transform: `rotate(${-travelled * SECTOR_DEGREES}deg)` }}>
      {Object.entries(TONES).map(([tone, [top, middle, side]]) => (
        <radialGradient key={tone} id={`treachery-dust-${tone}`} fx={0.68} fy={0.4}>
          <stop offset={0} stopColor={top} stopOpacity={0.85} />
          <stop offset={0.7} stopColor={middle} stopOpacity={0.8} />
          <stop offset={1} stopColor={side} stopOpacity={0.7} />
        </radialGradient>
      ))}
      <path d={wedge(0, POLE_RADIUS, RADIUS)} fill="#3d1836" fillOpacity={0.5} />
      {BILLOWS.map((billow) => (
        <circle key={billow.cy} {...billow} />
      ))}
      <path d={GUSTS} fill="#ffe9c6" fillOpacity={0.55} />
      <g fill="none" strokeLinecap="round">
        <path d={EDDIES} stroke="#ffe9c6" strokeOpacity={0.7} strokeWidth={2} />
        <path d={LIGHTNING} stroke="#a8d8ff" strokeOpacity={0.45} strokeWidth={7} />
        <path d={LIGHTNING} stroke="#fff" strokeWidth={2} />
      </g>
      <path d={ARROW} fill="#9c2338" stroke="#ffe2b8" strokeWidth={2.5} />
    </g>
  );
});
