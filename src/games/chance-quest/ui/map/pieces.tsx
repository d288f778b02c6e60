import type { ReactNode } from 'react';
import { Counter } from 'turnhall/kit';
import { BASES, MAP } from '../../rules/map.ts';
import type { Owner } from '../../rules/types.ts';
import { SIDE_STYLES } from '../sides.ts';

/** A little over 11, so that rounding never takes text under it. */
export const LEAST_TEXT_PX = 11.3;

/** Where one, two or three figures stand, from back to front. */
const FORMATIONS = [
  [[-12, 10]],
  [
    [-22, 4],
    [-9, 12],
  ],
  [
    [-8, -2],
    [-25, 5],
    [-11, 13],
  ],
];

/** A pikeman with his feet at the origin, lit from the upper left. Blue wears a kettle hat and Red a pointed helm. */
export function Figure({ owner }: { owner: Owner }): ReactNode {
  const { colour, light, dark } = SIDE_STYLES[owner];
  const helmet = {
    0: 'M-9-29q3-1 3.5-3a5.7 6 0 0 1 11 0q.5 2 3.5 3z',
    1: 'M-6-28q0-7 6-13q6 6 6 13z',
    neutral: 'M-6-28a6 7 0 0 1 12 0z',
  }[owner];
  return (
    <g stroke={dark} strokeWidth="1.2" strokeLinejoin="round">
      <ellipse cx="3" cy="1" rx="11" ry="3.5" fill="#1d1204" opacity="0.3" stroke="none" />
      <path d="M-10 0v-37l-2-2l2-7l2 7l-2 2" fill="#e8e6df" />
      <path className="cq-leg" d="M-4.5-9v9h3.5v-9z" fill={dark} />
      <path className="cq-leg" d="M1-9v9h4.5l-1-9z" fill={dark} />
      <path d="M-5-23h10q3 5 3 16H-8l1-7l-4-1v-4z" fill={light} />
      <path d="M1-23h4q3 5 3 16H1z" fill={colour} stroke="none" />
      <path d="M-7-12H7" />
      <circle cy="-26.5" r="4.6" fill="#efcfa5" />
      <path d={helmet} fill={light} />
    </g>
  );
}

/** Up to three figures, and a shield with the true number. Given the map's `scale`, the shield grows to stay legible. */
export function Stack({ owner, units, scale = 1 }: { owner: Owner; units: number; scale?: number }): ReactNode {
  const { colour, dark, shield } = SIDE_STYLES[owner];
  const fontSize = Math.min(25, 44 / String(units).length);
  const size = Math.max(units === 1 ? 0.74 : 1.08, LEAST_TEXT_PX / (fontSize * scale));
  return (
    <>
      {FORMATIONS[Math.min(units, FORMATIONS.length) - 1].map(([x, y]) => (
        <g key={x} transform={`translate(${x} ${y})`}>
          <Figure owner={owner} />
        </g>
      ))}
      <g transform={`translate(17 -5) scale(${size})`}>
        <path d={shield} fill={dark} transform="translate(1.5 3)" />
        <path d={shield} fill={colour} stroke="#fbf3dc" strokeWidth="2" />
        <text className="cq-count" fontSize={fontSize}>
          <Counter value={units} />
        </text>
      </g>
    </>
  );
}

const STAR = `M${Array.from({ length: 10 }, (_, point) => {
  const radius = point % 2 ? 35 : 60;
  const angle = (point * Math.PI) / 5;
  return `${(radius * Math.sin(angle)).toFixed(1)} ${(-radius * Math.cos(angle)).toFixed(1)}`;
}).join(' ')}z`;

/** A base's star of ramparts, or a fort's round wall. Plain land has neither. */
export function Stronghold({ id }: { id: number }): ReactNode {
  const { kind } = MAP[id];
  if (kind === 'plain') return null;
  if (kind === 'base') {
    return (
      <g className="cq-ink" transform="translate(0 -6)">
        <path d={STAR} fill="#4a3b28" transform="translate(2 4)" />
        <path d={STAR} fill={SIDE_STYLES[id === BASES[0] ? 0 : 1].colour} strokeWidth="1.6" />
        <path d={STAR} fill="#f7e6ae" transform="scale(0.8)" />
      </g>
    );
  }
  return (
    <g className="cq-ink" transform="translate(0 -9) scale(1.14)">
      <circle cx="2" cy="4" r="36" fill="#4a3b28" />
      <circle r="36" fill="#d8d0bd" strokeWidth="1.6" />
      <circle r="32" fill="none" stroke="#8a7d68" strokeWidth="7" strokeDasharray="8.38" strokeLinecap="butt" />
      <circle r="28" fill="#f1e7c9" />
      <path d="M-10 13l2-18h-3v-9h5v4h3v-4h6v4h3v-4h5v9H8l2 18zM-3 13V7a3 3 0 0 1 6 0v6" fill="#c3b79d" />
    </g>
  );
}
