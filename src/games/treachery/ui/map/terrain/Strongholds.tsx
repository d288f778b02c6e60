import type { ReactNode } from 'react';
import { STRONGHOLDS, type Territory } from '../../../data/index.ts';
import { coordinates, inset, pathOf, shifted } from '../../geometry/geometry.ts';
import { TERRITORY_OUTLINES } from '../../geometry/outlines.ts';
import { buildingOf } from '../anchors.ts';

const INK = '#2a130c';
const LAMP = '#ffd45e';
const [STONE, STONE_SHADE, STONE_LIGHT] = ['#c98f62', '#85523a', '#efc797'];

/** Filled shapes from back to front, about 76 units wide, standing on y = 20. The first is the outlined silhouette. */
const BUILDINGS: Partial<Record<Territory, [fill: string, path: string][]>> = {
  // A domed palace between minarets.
  arrakeen: [
    ['#f7e6c2', 'M-37 20V4h5v-24l4-9 4 9V-2h8v-8h3c-4-12 7-17 13-24 6 7 17 12 13 24h3v8h8v-18l4-9 4 9V4h5v16z'],
    ['#cfa678', 'M7-10h9v8h8v6H7zM28-20h4V4h-4zM-28-20h4V4h-4zM-37 4h74v3h-74zM26 7h11v13H26z'],
    ['#3aa39b', 'M-13-10c-4-12 7-17 13-24 6 7 17 12 13 24zM-33-19l5-11 5 11zM23-19l5-11 5 11z'],
    ['#1f6d70', 'M0-34c6 7 17 12 13 24H5c3-9 0-16-5-24zM28-30l5 11h-5zM-28-30l5 11h-5z'],
    [LAMP, 'M-14-11h28v2.5h-28zM-1-41h2v8h-2zM1-41l8 2.5-8 2.5z'],
    [
      '#54291a',
      'M-6 20v-7q0-5 6-8 6 3 6 8v7zM-11 1v-4l2-2 2 2v4zM-2 1v-4l2-2 2 2v4zM7 1v-4l2-2 2 2v4zM-29 17v-5l2-2 2 2v5zM-18 17v-5l2-2 2 2v5zM14 17v-5l2-2 2 2v5z',
    ],
  ],
  // An iron keep with furnace stacks.
  carthag: [
    ['#8d8a99', 'M-36 20l4-20h4l1-24h6l1 18h6l3-18 4-12 3 7h8l3-7 4 12 3 20h5l1-13h6l1 17h5l4 20z'],
    ['#4d485a', 'M2-29h2l3-7 4 12 3 20 3 24H4zM-24-24h3l1 18v8h-4zM23-17h3l1 17h5l4 20H25zM-32 2h18v3h-19z'],
    ['#c4c1cc', 'M-7-36l1 12-4 22h-4l3-22zM-32 0h4l-3 20h-5z'],
    [
      '#ff6a3a',
      'M-5-22h10v3H-5zM-6-14h3v7h-3zM-1.5-14h3v7h-3zM3-14h3v7H3zM-27 9h3v4h-3zM-21 9h3v4h-3zM19 7h3v4h-3zM-27-24h6v2h-6zM20-17h6v2h-6z',
    ],
    [INK, 'M-7 20l2-15h10l2 15z'],
    ['#ff9a4a', 'M-3 20l1-11h4l1 11z'],
    ['#3b2f3699', 'M-25-26c-5-5 0-9 4-8 1-7 11-6 10 0-1 5-8 3-14 8zM22-19c-3-5 1-8 4-7 2-5 10-3 8 2-2 3-7 1-12 5z'],
  ],
  // A smugglers' hangar in a butte, with a flyer on its roof.
  'tueks-sietch': [
    [STONE, 'M-37 20l8-13 3-19 7-4h33l7 5 4 15 6 3 6 13z'],
    [STONE_SHADE, 'M14-16l7 5 4 15 6 3 6 13H19l-4-16zM-27-3l41-2v2l-41 3z'],
    [STONE_LIGHT, 'M-19-16h33l-4 4h-30l-4 19-8 9 3-9 3-19z'],
    [INK, 'M-17 20l3-17h23l3 17z'],
    [LAMP, 'M-12 20l2-13H5l2 13zM-16-9h4v3h-4zM-7-9h4v3h-4zM2-9h4v3H2z'],
    ['#9a4a1c', 'M-8 20v-6h6v6zM-1 20v-4h5v4z'],
    ['#e9eef0', 'M-17-22q3-6 12-4l22 1 4-5v7l-24 4-1 3h-2v-3h-5l-1 3h-2v-3z'],
    ['#8fd0dc', 'M-6-26l-16-11 5-1zM-5-26l11-14 4 3zM-4-25l22-10v3zM-16-22q2-3 6-3v3z'],
  ],
  // A warren in a mountain, with a windtrap and a cistern.
  'sietch-tabr': [
    [STONE, 'M-38 20l7-15 5-3 5-18 8-3 7-15 9 3 6 15 8 2 5 14 7 3 9 17z'],
    [STONE_SHADE, 'M3-31l6 15 8 2 5 14 7 3 9 17H14L9 2 2-10l-3-22zM-13-19l2 13-4 8v-12z'],
    [STONE_LIGHT, 'M-6-34l1 9-6 10-2-4zM-21-16l3 2-4 18-11 10 2-9 5-3z'],
    [INK, 'M-11 20V9q1-9 8-11 7 2 8 11v11z'],
    ['#5cc8e8', 'M-7 20V10q1-6 4-7 3 1 4 7v10z'],
    [LAMP, 'M-7-11v-4q2-4 4 0v4zM-22 13V9q2-4 4 0v4zM12 3v-4q2-4 4 0v4zM21 15v-4q2-4 4 0v4z'],
    ['#f7e6c2', 'M23 0v-28h1.5V0zM25-28q12 7 10 19l-10-3z'],
  ],
  // Two spires, joined by a bridge of rock.
  'habbanya-sietch': [
    [STONE, 'M-36 20l8-14 4-27 6-12 6 10 2 10q9-5 19-1l3-8 6-5 6 10 4 22 8 15z'],
    [STONE_SHADE, 'M-18-33l6 10 2 10 1 33h-7l-2-28zM18-27l6 10 4 22 8 15H22L19 0z'],
    [STONE_LIGHT, 'M-18-33l-3 14-3 25-9 12 5-12 4-27zM-10-13q9-5 19-1l3-8 6-5-6 16q-11-4-22 0z'],
    [INK, 'M-10 20V3q1-10 10-10T11 3v17z'],
    ['#f0923a', 'M-6 20V6q1-7 6-7t7 7v14z'],
    [LAMP, 'M-3 20v-9q3-7 7 0v9zM-20-10v-4q2-4 4 0v4zM-23 8V4q2-4 4 0v4zM16-4v-4q2-4 4 0v4z'],
  ],
};

function Stronghold({ id }: { id: Territory }): ReactNode {
  const outline = TERRITORY_OUTLINES[id];
  const wall = pathOf(inset(outline, 3));
  return (
    <g strokeLinejoin="round">
      <path d={pathOf(shifted(outline, 4, 6))} fill="#3a1206" fillOpacity={0.4} />
      <path d={pathOf(outline)} fill="url(#treachery-court)" stroke={INK} strokeWidth={3} />
      <path d={wall} fill="none" stroke={STONE} strokeWidth={4} />
      <path d={wall} fill="none" stroke="#fbe3b4" strokeWidth={5} strokeDasharray="5 5" />
      <g transform={`translate(${coordinates(buildingOf(id))})`}>
        <ellipse cx={3} cy={21} rx={38} ry={5} fill={INK} fillOpacity={0.5} />
        {BUILDINGS[id]?.map(([fill, d], layer) => (
          <path key={d} d={d} fill={fill} stroke={layer ? undefined : INK} strokeWidth={4} paintOrder="stroke" />
        ))}
      </g>
    </g>
  );
}

/** Walled courts, each with a building of its own. */
export function Strongholds(): ReactNode {
  return (
    <>
      <radialGradient id="treachery-court">
        <stop offset={0.2} stopColor="#b5482c" />
        <stop offset={1} stopColor="#661d1c" />
      </radialGradient>
      {STRONGHOLDS.map((id) => (
        <Stronghold key={id} id={id} />
      ))}
    </>
  );
}
