import { type ReactNode, useId } from 'react';
import type { Terrain } from '../../rules/components/names.ts';
import { Goods } from './goods.tsx';

/** A tile's outline: a little smaller than its hex, so that sand shows where roads will lie. */
export const TILE = 'M0-56.5 49-28.200V28.200L0 56.5-49 28.200V-28.200z';

type Spot = readonly [x: number, y: number, size: number];

/** Repeats a drawing, back to front. */
function Scatter({ spots, children }: { spots: readonly Spot[]; children: ReactNode }): ReactNode {
  return spots.map(([x, y, size]) => (
    <g key={`${x} ${y}`} transform={`translate(${x} ${y}) scale(${size})`}>
      {children}
    </g>
  ));
}

/** Reads "x y size, x y size…". */
function spots(list: string): Spot[] {
  return list.split(',').map((spot) => {
    const [x, y, size] = spot.trim().split(' ').map(Number);
    return [x, y, size];
  });
}

const FOREST = (
  <>
    <path d={TILE} fill="#4f8a4c" />
    <path d="M-50 5q25-14 50-4t50-6v65H-50z" fill="#437c45" />
    <Scatter
      spots={spots(
        '0 -31 .9, -17 -23 .95, 17 -22 1, -35 -10 1, 35 -9 .95, -25 6 .8, 38 14 .9, -38 20 .95, 26 29 1, -22 35 .95, 11 44 .8, -5 47 .75',
      )}
    >
      <ellipse cx="3" cy="1" rx="9" ry="2.6" fill="#27502f" opacity=".6" />
      <path d="M-1.5-4h3v5h-3z" fill="#5b3a1e" />
      <path d="M0-24l6 9H3.500L8-8H5l5 6h-20l5-6h-3l4.5-7H-6z" fill="#1e5236" />
      <path d="M0-24v22h-10l5-6h-3l4.5-7H-6z" fill="#7ab463" />
    </Scatter>
  </>
);

const CLAY_PIT = (
  <>
    <path d={TILE} fill="#e0a072" />
    <path d="M-50-14q14-24 34-22t30 8 36 0v90H-50z" fill="#cd7d4f" />
    <path d="M-50 2q20-16 44-12t56-4v74H-50z" fill="#bd6a41" />
    <path d="M-50 24q26-12 50-4t50-6v46H-50z" fill="#a95735" />
    <path
      d="M-50-14q14-24 34-22t30 8 36 0M-50 2q20-16 44-12t56-4M-50 24q26-12 50-4t50-6"
      fill="none"
      stroke="#f0bc92"
      strokeWidth="1.3"
    />
    <g transform="translate(4 -25)">
      <ellipse cx="4" rx="16" ry="3" fill="#7c3a20" opacity=".45" />
      <path d="M-3-20h6v7h-6z" fill="#7c3a20" />
      <path d="M-13 0a13 15 0 0 1 26 0z" fill="#f3d2a6" />
      <path d="M3-14.600A13 15 0 0 1 13 0H7q1-9-4-14.600z" fill="#d3a677" />
      <path d="M-5 0a4.5 8 0 0 1 9 0z" fill="#4b2112" />
      <path d="M-3 0q2-7 5 0z" fill="#ffb43c" />
    </g>
    <Scatter spots={spots('-34 -4 .5, 34 8 .52, -4 38 .55')}>
      <Goods resource="brick" />
    </Scatter>
    <path d="M-36 20h6M22 30h7M28-14h6M-26 29h4" stroke="#7c3a20" strokeWidth="2" strokeLinecap="round" />
  </>
);

const PASTURE = (
  <>
    <path d={TILE} fill="#c1dc8a" />
    <path d="M-50-14q26-22 54-8t46-4v86H-50z" fill="#abd073" />
    <path d="M-50 20q30-20 56-6t44-4v50H-50z" fill="#95c162" />
    <path
      d="M14-28l26 5M14-24l26 5M17-32v11M27-30v11M37-28v11"
      stroke="#8a6337"
      strokeWidth="1.6"
      strokeLinecap="round"
    />
    <Scatter spots={spots('-28 -20 1, -38 22 1, 26 30 1, 32 -6 .9, 12 42 .9, -22 30 .8, 6 -44 .8')}>
      <path d="M-3 0l-1-4M0 0v-6M3 0l1-4" stroke="#5f9140" strokeWidth="1.3" strokeLinecap="round" />
    </Scatter>
    <Scatter spots={spots('-7 -33 .56, -34 0 .56, 34 13 .55, -5 35 .6')}>
      <ellipse cx="4" cy="14" rx="17" ry="4" fill="#4f7d35" opacity=".5" />
      <Goods resource="sheep" />
    </Scatter>
  </>
);

const FIELD = (
  <>
    <path d={TILE} fill="#f0cd66" />
    <path d="M-50-6q44-22 100-8v74H-50z" fill="#e5b846" />
    <path d="M-50 16q50-4 100 14v30H-50z" fill="#d9a436" />
    <path
      d="M-50-14q44-22 100-8M-50-22q44-22 100-8M-50-30q44-22 100-8M-50 25q50-4 100 14M-50 34q50-4 100 14M-50 43q50-4 100 14"
      fill="none"
      stroke="#b9851f"
      strokeWidth="1.4"
      strokeDasharray="1 3.5"
      strokeLinecap="round"
    />
    <g transform="translate(2 -23)">
      <ellipse cx="4" rx="11" ry="2.4" fill="#8a6212" opacity=".45" />
      <path d="M-7 0l3-16h8L7 0z" fill="#fff6df" />
      <path d="M2-16h2L7 0H3z" fill="#d5c19a" />
      <path d="M-5-16l5-6 5 6zM-2-5h3v5h-3z" fill="#9b4527" />
      <path d="M-10-25 10-7M9-26-9-6" stroke="#5b3a1e" strokeWidth="2.4" strokeLinecap="round" />
    </g>
    <Scatter spots={spots('-34 0 .62, 34 4 .62, -14 33 .52, 12 35 .55')}>
      <ellipse cx="4" cy="18" rx="11" ry="3" fill="#8a6212" opacity=".45" />
      <Goods resource="wheat" />
    </Scatter>
  </>
);

const MOUNTAINS = (
  <>
    <path d={TILE} fill="#b6c1cc" />
    <path d="M-50-6q50-14 100 0v66H-50z" fill="#929fae" />
    <Scatter spots={spots('0 -10 1.25, -27 2 1, 28 4 1.05, -33 28 .65, 33 29 .6')}>
      <path d="M-22 0-9-19-6-18 0-31 9-17l3-1L23 0z" fill="#56647a" />
      <path d="M-22 0-9-19-6-18 0-31l-1 13 4 7-3 11z" fill="#8797ac" />
      <path d="M0-31l6.5 10-4-1.500L0-18l-2.5-4-3 2.500z" fill="#fff" />
    </Scatter>
    <path d="M-50 34q50-16 100 0v26H-50z" fill="#7b8898" />
    <Scatter spots={spots('0 38 .55')}>
      <Goods resource="iron" />
    </Scatter>
  </>
);

const DESERT = (
  <>
    <path d={TILE} fill="#efddb0" />
    <path d="M-50-8q24-26 48-14t52-4v86H-50z" fill="#e5cc95" />
    <path d="M-18-26q10 10-4 26 30-6 46-19-14 2-26-3-8-4-16-4z" fill="#d3b377" />
    <path d="M-50 26q34-8 56-16t44 8v42H-50z" fill="#ecd7a4" />
    <path d="M18 8q4 14-14 28 26-4 46-18Q32 7 18 8z" fill="#d3b377" />
    <circle cx="12" cy="-37" r="6" fill="#fff8e0" />
    <path
      d="M-31 16V-2M-31 8q-7 0-6-8M-31 5q7 0 6-7"
      fill="none"
      stroke="#6f8f55"
      strokeWidth="3.6"
      strokeLinecap="round"
    />
    <path d="M-18 34q4-3 8 0t8 0M26-6q3-2 6 0t6 0" fill="none" stroke="#c2a066" strokeLinecap="round" />
  </>
);

const LANDSCAPES: Record<Terrain, ReactNode> = {
  wood: FOREST,
  brick: CLAY_PIT,
  sheep: PASTURE,
  wheat: FIELD,
  iron: MOUNTAINS,
  desert: DESERT,
};

/** A painted wooden tile around the origin. `variant` tilts its scene, so that neighbours differ. */
export function Tile({ terrain, variant = 1 }: { terrain: Terrain; variant?: number }): ReactNode {
  const clip = useId();
  return (
    <>
      <clipPath id={clip}>
        <path d={TILE} />
      </clipPath>
      <path d={TILE} transform="translate(.8 2)" fill="#8d6a3a" />
      <g clipPath={`url(#${clip})`}>
        <g transform={`rotate(${((variant % 3) - 1) * 3}) scale(1.04)`}>{LANDSCAPES[terrain]}</g>
      </g>
      <g fill="none" strokeWidth="1.6" strokeLinejoin="round">
        <path d="M-48.2 27.800V-27.800L0-55.600l48.2 27.8" stroke="#fff" opacity=".45" />
        <path d="M48.2-27.800V27.800L0 55.600l-48.2-27.8" stroke="#000" opacity=".18" />
      </g>
    </>
  );
}
