import type { ReactNode } from 'react';
import type { DevCard } from '../../rules/components/names.ts';
import { Goods } from './goods.tsx';
import { GOLD, INK } from './paint.ts';

const DRAWINGS: Record<DevCard, ReactNode> = {
  knight: (
    <>
      <path d="M0-11q0-10 10-8t8 12q-5-8-14-3z" fill="#c8402f" />
      <path d="M-12 17l2-7q-3-4-3-10a12 12 0 0 1 24 0q0 6-2 10l3 7q-12 3-24 0z" fill="#d5dde8" />
      <path d="M3-11.300A12 12 0 0 1 11 0q0 6-2 10l3 7-7 1.200q3-15-2-29.500z" fill="#8d9bb0" />
      <path d="M-12-2H5v4h-7v9h-4V2h-6z" fill={INK} />
    </>
  ),
  roadBuilding: (
    <>
      <path d="M-18 17Q-12 4 1 0t2-13h5q14 13 3 19-7 4-5 11z" fill="#e8d3a4" />
      <path d="M-7 15q2-6 8-9M6 3q5-4 2-11" fill="none" strokeDasharray="3 3" />
      <path d="M-11 2v-20" strokeWidth="2.4" />
      <path d="M-18-16h13l4 4-4 4h-13z" fill="#c98a45" />
    </>
  ),
  yearOfPlenty: (
    <>
      <g transform="translate(-6 -6) scale(.68)">
        <Goods resource="wheat" />
      </g>
      <circle cx="11" cy="-2" r="5" fill="#8fb84e" />
      <circle cx="4" cy="-3" r="5.5" fill="#d6492f" />
      <path d="M-17 1h34l-5 16h-24z" fill="#c98a45" />
      <path d="M-15 7h30M-13 12h26M-7 1l1 16M0 1v16M7 1 6 17" fill="none" strokeWidth=".7" />
    </>
  ),
  monopoly: (
    <>
      <path d="M-16-2l3-14h26l3 14z" fill="#6e4322" />
      <path d="M-13 0q2-8 7-6 4-7 10-2 7-1 9 8z" fill={GOLD} />
      <path d="M-16-1h32v17h-32z" fill="#a56a35" />
      <path d="M-12-1h4v17h-4zM8-1h4v17H8zM-3 2h6v7h-6z" fill={GOLD} />
    </>
  ),
  victoryPoint: (
    <>
      <path d="M-9-12h-7q0 12 9 12M9-12h7q0 12-9 12" fill="none" strokeWidth="2.2" />
      <path d="M-10-16h20q1 18-7 21v6l6 3v3H-9v-3l6-3V5q-8-3-7-21z" fill={GOLD} />
      <path
        d="M0-12l1.7 4 4.3.3-3.3 2.8 1 4.200L0-3l-3.7 2.3 1-4.200L-6-7.700l4.3-.3z"
        fill="#fff8e0"
        strokeWidth=".7"
      />
    </>
  ),
};

/** A development card's picture, in a square of 40 around the origin. */
export function Development({ card }: { card: DevCard }): ReactNode {
  return (
    <g stroke={INK} strokeWidth="1.2" strokeLinejoin="round" strokeLinecap="round">
      {DRAWINGS[card]}
    </g>
  );
}
