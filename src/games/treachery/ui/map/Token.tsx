// The pieces, drawn round the origin in pixels at their smallest. Each has the discs that cover it.
import type { ReactNode } from 'react';
import { Counter } from 'turnhall/kit';
import { sizeOf } from '../../rules/helpers.ts';
import type { Faction, Troops } from '../../types/index.ts';
import { FACTION_STYLES } from '../art/emblems.ts';
import { SIGNS } from '../art/Marks.tsx';
import type { Disc } from '../geometry/footprints.ts';
import { SMALLEST_TEXT } from './detail.ts';

const CREAM = '#fff6df';
const INK = '#24100a';
/** From afar the chip shrinks round its count. */
const FAR_SIZE = 0.86;
const STAR = { x: 16, y: -8, radius: 10 };

export interface TokenProps {
  faction: Faction;
  troops: Troops;
  /** Advisors are pale and square, so that nobody takes them for fighters. */
  advisors?: boolean;
  /** From afar a star marks elite forces, and does not count them. */
  far?: boolean;
}

export function tokenDiscs({ troops, advisors, far }: TokenProps): Disc[] {
  const chip = { x: 0, y: 1, radius: (advisors ? 16 : 14) * (far ? FAR_SIZE : 1) };
  return troops.elite > 0 && !far ? [chip, STAR] : [chip];
}

/** A stack of forces. */
export function Token({ faction, troops, advisors = false, far = false }: TokenProps): ReactNode {
  const { colour, emblem } = FACTION_STYLES[faction];
  const count = sizeOf(troops);
  const chip = { x: -12, width: 24, height: 24, rx: advisors ? 5 : 12 };
  const layers = count > 5 ? [3.6, 1.8] : [2];
  const ink = advisors ? colour : '#fff';
  return (
    <>
      <g transform={far ? `scale(${FAR_SIZE})` : undefined}>
        <rect {...chip} x={-10.5} y={layers[0] - 11} fill={INK} fillOpacity={0.45} />
        {layers.map((depth) => (
          <rect key={depth} {...chip} y={depth - 12.4} fill={colour} stroke={INK} />
        ))}
        <rect
          {...chip}
          y={-12.4}
          fill={advisors ? CREAM : colour}
          stroke={advisors ? colour : CREAM}
          strokeWidth={1.3}
        />
        {!advisors && <path d="M-11 2A11.3 11.3 0 0 1 8-8.4Q-6-9-11 2" fill="#fff" fillOpacity={0.25} />}
        <path d={emblem} transform="translate(-5 -11.4) scale(0.42)" fill={ink} />
      </g>
      <text y={far ? 3.4 : 4} fontSize={far ? SMALLEST_TEXT : 12} fill={ink} className="treachery-piece-count">
        <Counter value={count} />
      </text>
      {troops.elite > 0 && (
        <g transform={far ? 'translate(6.5 -6) scale(0.4)' : `translate(${STAR.x} ${STAR.y})`}>
          <path d={SIGNS.elite} transform="translate(-9.6 -10) scale(0.8)" fill="#ffd45e" stroke={INK} />
          {!far && (
            <>
              <circle r={5.6} fill="#ffd45e" />
              <text fontSize={SMALLEST_TEXT} fill={INK} className="treachery-piece-count">
                <Counter value={troops.elite} />
              </text>
            </>
          )}
        </g>
      )}
    </>
  );
}

export const HEAP_DISCS: Disc[] = [{ x: 0, y: 1, radius: 15 }];

export function SpiceHeap({ amount }: { amount: number }): ReactNode {
  const heap = 'M-13 7C-9 2-7-12 0-12S9 2 13 7C8 13-8 13-13 7z';
  return (
    <>
      <path d={heap} transform="translate(1 2)" fill={INK} fillOpacity={0.45} />
      <path d={heap} fill="#ffb238" stroke="#5c1c04" strokeWidth={1.5} strokeLinejoin="round" />
      <path d="M1-11C7-9 8 2 12 7c-1 1.5-3 2.5-6 3C8 2 6-6 1-11z" fill="#f0801a" />
      <path d="M-5-4q2-7 5-7-2 3-2 6z" fill="#ffe9a3" />
      <path
        d="M-8-10.5l1.5 2.5-1.5 2.5-1.5-2.5zM8-10.5l1.2 2-1.2 2-1.2-2z"
        fill={CREAM}
        stroke="#5c1c04"
        strokeWidth={0.6}
      />
      <text y={3.5} fontSize={12} fill="#3a1200" className="treachery-piece-count">
        <Counter value={amount} />
      </text>
    </>
  );
}
