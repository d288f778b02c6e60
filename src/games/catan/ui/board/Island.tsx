import { memo, type ReactNode } from 'react';
import { GEOMETRY, type Geometry } from '../../rules/components/geometry.ts';
import type { Harbour } from '../../rules/components/names.ts';
import type { View } from '../../rules/state/view-schema.ts';
import { Boat } from '../art/harbour.tsx';
import { Tile } from '../art/terrain.tsx';
import { boatPosition, coastline, drawnAt, edgeEnds, translate } from './layout.ts';

function HarbourMarker({ geometry, edge, harbour }: { geometry: Geometry; edge: number; harbour: Harbour }): ReactNode {
  const boat = boatPosition(geometry, edge);
  const jetties = edgeEnds(geometry, edge)
    .map(({ x, y }) => `M${x} ${y}l${(boat.x - x) * 0.7} ${(boat.y - y) * 0.7}`)
    .join('');
  return (
    <>
      <path d={jetties} stroke="#5b3a1e" strokeWidth="9" />
      <path d={jetties} stroke="#d2a263" strokeWidth="7" strokeDasharray="3.5 1" />
      <g transform={`${translate(boat)} scale(1.1)`}>
        <Boat resource={harbour === '3to1' ? null : harbour} />
      </g>
    </>
  );
}

function Scenery({ size, hexes, harbours }: Pick<View, 'size' | 'hexes' | 'harbours'>): ReactNode {
  const geometry = GEOMETRY[size];
  const beach = coastline(geometry, 15);
  return (
    <g pointerEvents="none">
      <path d={coastline(geometry, 66)} fill="#7fd0cc" opacity=".2" />
      <path d={coastline(geometry, 42)} fill="#8fdad0" opacity=".35" />
      <path
        d={coastline(geometry, 28)}
        fill="none"
        stroke="#f0fbf6"
        strokeWidth="2"
        strokeDasharray="46 14 8 14"
        strokeLinecap="round"
        opacity=".6"
      />
      <path d={beach} transform="translate(4 10)" fill="#0d3b4a" opacity=".35" />
      <path d={beach} transform="translate(1.5 5)" fill="#a87c45" />
      <path d={beach} fill="#e9d5a2" stroke="#f8ecc8" strokeWidth="2" />
      {geometry.harbourEdges.map((edge, slot) => (
        <HarbourMarker key={edge} geometry={geometry} edge={edge} harbour={harbours[slot]} />
      ))}
      {geometry.hexes.map((hex) => {
        const { terrain } = hexes[hex.id];
        return (
          <g key={hex.id} transform={translate(drawnAt(hex))}>
            <Tile terrain={terrain} variant={hex.id} />
          </g>
        );
      })}
    </g>
  );
}

/** The static part of the board. It is costly to draw and every view holds a fresh copy, so props compare by value. */
export const Island = memo(Scenery, (a, b) => JSON.stringify(a) === JSON.stringify(b));
