import { memo, type ReactNode } from 'react';
import { MAP, TERRITORIES } from '../../rules/map.ts';
import { CELLS, type Cell, MAP_SIZE, MOUNTAIN, outlineOf, REGIONS, scatter, WATER } from './geometry.ts';
import { Ornaments } from './Ornaments.tsx';

type Landscape = 'meadow' | 'wood' | 'hills' | 'marsh' | 'fields';

const LANDSCAPES: Record<Landscape, { tint: string; territories: number[] }> = {
  meadow: { tint: '#e9dfb6', territories: [1, 3, 6, 7, 10, 17, 20, 26, 29, 31] },
  wood: { tint: '#cfd3a0', territories: [8, 15, 19, 25, 28] },
  hills: { tint: '#e0cba4', territories: [12, 14, 16, 18, 24, 13, 23] },
  marsh: { tint: '#d6dbb8', territories: [4, 21, 27, 30] },
  fields: { tint: '#efdca0', territories: [2, 5, 9, 11, 22] },
};

const MOTIFS: Record<Landscape, ReactNode> = {
  meadow: <path d="M-4 2l-1-4M0 2v-6M4 2l1-4" fill="none" opacity="0.55" />,
  wood: (
    <>
      <path d="M0 8V2M0-10l5 7h-2l4 6H-7l4-6h-2z" fill="#93a56e" />
      <path d="M0-10l5 7h-2l4 6H0z" fill="#66794b" stroke="none" />
    </>
  ),
  hills: <path d="M-10 4q5-11 10-10t10 10M3-3l-1 4M6 0l-1 4" fill="#d3b988" />,
  marsh: <path d="M-7 4h14M-4 7h8M0 4v-10M-3 4l-2-7M3 4l2-7" fill="none" opacity="0.6" />,
  fields: <path d="M0 7V-7M0-3l-3-3M0-3l3-3M0 1l-3-3M0 1l3-3M0 5l-3-3M0 5l3-3" fill="none" stroke="#96742b" />,
};

const COAST = outlineOf((ground) => ground !== WATER);
const PASSABLE = outlineOf((ground) => ground > 0);
const RIPPLES = [34, 21, 10];

/** A scattering of cells, none nearer to another than `gap`, from north to south so that they overlap properly. */
function spaced(cells: readonly Cell[], gap: number): Cell[] {
  const chosen: Cell[] = [];
  for (const cell of cells.toSorted((a, b) => scatter(a) - scatter(b))) {
    if (chosen.every(({ x, y }) => Math.hypot(x - cell.x, y - cell.y) >= gap)) chosen.push(cell);
  }
  return chosen.sort((a, b) => a.y - b.y);
}

function motifCells(id: number): Cell[] {
  const anchor = REGIONS[id];
  const isOnName = ({ x, y }: Cell): boolean => Math.abs(y - anchor.y - 27) < 15 && Math.abs(x - anchor.x) < 46;
  return spaced(
    CELLS.filter((cell) => cell.ground === id && cell.inland && !isOnName(cell)),
    24,
  );
}

function Peak({ cell }: { cell: Cell }): ReactNode {
  return (
    <g transform={`translate(${cell.x} ${cell.y}) scale(${(cell.inland ? 1 : 0.55) + scatter(cell, 2) * 0.3})`}>
      <path d="M-17 9L-8-5l3 1L1-17L8-4l3 1l7 12" fill="#e9e0cb" />
      <path d="M1-17L8-4l3 1l7 12H4l2-7l-5-6z" fill="#8a7d68" stroke="none" />
    </g>
  );
}

function Roads(): ReactNode {
  const roads = TERRITORIES.flatMap((id) =>
    MAP[id].neighbours
      .filter((other) => other > id)
      .map((other) => {
        const [from, to] = [REGIONS[id], REGIONS[other]];
        const along = (share: number): string =>
          `${from.x + (to.x - from.x) * share} ${from.y + (to.y - from.y) * share}`;
        return `M${along(0.36)}L${along(0.64)}`;
      }),
  );
  return <path className="cq-roads" d={roads.join('')} />;
}

/** The parts of the map that never change. */
export const Terrain = memo(function Terrain(): ReactNode {
  return (
    <g className="cq-ink">
      <rect {...MAP_SIZE} x="4" y="7" rx="6" fill="#0d0803" opacity="0.45" stroke="none" />
      <rect {...MAP_SIZE} rx="4" fill="#b4c8bf" stroke="none" />
      {RIPPLES.map((width) => (
        <g key={width} fill="none">
          <path d={COAST} stroke="#7f9e99" strokeWidth={width + 1.6} opacity={9 / width} />
          <path d={COAST} stroke={width > 12 ? '#bccfc4' : '#cbd9ca'} strokeWidth={width} />
        </g>
      ))}
      <Ornaments />
      <path d={COAST} fill="#6f6247" transform="translate(1.5 3.5)" stroke="none" />
      <path d={COAST} fill="#b8ab90" />
      {Object.entries(LANDSCAPES).map(([landscape, { tint, territories }]) =>
        territories.map((id) => (
          <g key={id}>
            <path d={REGIONS[id].outline} fill={tint} strokeWidth="1.3" />
            {motifCells(id).map((cell) => (
              <g
                key={`${cell.x} ${cell.y}`}
                opacity="0.7"
                transform={`translate(${cell.x + scatter(cell, 3) * 6 - 3} ${cell.y}) scale(${0.85 + scatter(cell, 4) * 0.3})`}
              >
                {MOTIFS[landscape as Landscape]}
              </g>
            ))}
          </g>
        )),
      )}
      <path d={PASSABLE} fill="none" strokeWidth="2.4" />
      {spaced(
        CELLS.filter(({ ground }) => ground === MOUNTAIN),
        20,
      ).map((cell) => (
        <Peak key={`${cell.x} ${cell.y}`} cell={cell} />
      ))}
      <Roads />
    </g>
  );
});
