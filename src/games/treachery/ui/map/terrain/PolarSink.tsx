import { Fragment, type ReactNode } from 'react';
import { coordinates, type Point, pathOf, polar, shifted, speckle } from '../../geometry/geometry.ts';
import { TERRITORY_OUTLINES } from '../../geometry/outlines.ts';

const SHORE = TERRITORY_OUTLINES['polar-sink'];
const SHELVES = [
  { radius: 70, wall: '#9cc3d0', floor: '#e0f0f1' },
  { radius: 51, wall: '#74a9be', floor: '#c2e3e8' },
  { radius: 30, wall: '#3f819e', floor: '#83c6d6' },
];

function shelfEdge(radius: number): Point[] {
  return Array.from({ length: 20 }, (_, index) =>
    polar(index * 18 + radius, radius * (0.9 + 0.2 * speckle({ x: index, y: radius }))),
  );
}

/** Crevasses that wind in from the shore. */
const CREVASSES = Array.from({ length: 11 }, (_, index) => {
  const bearing = index * 33 + 14 * speckle({ x: index, y: 0 });
  const at = (turn: number, radius: number): string => coordinates(polar(bearing + turn, radius));
  return `M${at(0, 85)}L${at(5, 72)} ${at(3, 64)} ${at(14, 46)} ${at(6, 64)} ${at(7, 73)}z`;
}).join('');

/** Shelves of ice that step down to a frozen pool. */
export function PolarSink(): ReactNode {
  return (
    <>
      <path d={pathOf(SHORE)} fill="#f7fbf6" stroke="#ffffff55" strokeWidth={14} strokeLinejoin="round" />
      {SHELVES.map(({ radius, wall, floor }) => (
        <Fragment key={radius}>
          <path d={pathOf(shifted(shelfEdge(radius), -2, -3))} fill={wall} />
          <path d={pathOf(shifted(shelfEdge(radius), 1.5, 2))} fill="#fff" />
          <path d={pathOf(shelfEdge(radius))} fill={floor} />
        </Fragment>
      ))}
      <path d={CREVASSES} fill="#6ea3b8" fillOpacity={0.7} />
      <path d="M-17 4l16-15h6L-14 7zM-5 13L13-4h3L-3 14z" fill="#fff" fillOpacity={0.6} />
    </>
  );
}
