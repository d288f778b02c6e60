import type { ReactNode } from 'react';
import { sizeOf } from '../../rules/helpers.ts';
import type { Faction, Troops } from '../../types/index.ts';
import { FACTION_STYLES } from './emblems.ts';
import { SIGNS } from './Marks.tsx';

const CREAM = '#fff6df';

interface TokenProps {
  faction: Faction;
  troops: Troops;
  /** Advisors are pale and square, so that nobody takes them for fighters. */
  advisors?: boolean;
}

/** A stack of forces, centred on the origin of an SVG. */
export function Token({ faction, troops, advisors = false }: TokenProps): ReactNode {
  const { colour, emblem } = FACTION_STYLES[faction];
  const count = sizeOf(troops);
  const chip = { x: -20, width: 40, height: 40, rx: advisors ? 7 : 20 };
  const layers = [3, 2, 1].slice(count > 7 ? 0 : count > 3 ? 1 : 2);
  return (
    <>
      <rect {...chip} x={-18} y={-17 + layers.length * 3} fill="#1d0f05" opacity={0.4} />
      {layers.map((layer) => (
        <rect key={layer} {...chip} y={-21 + layer * 3} fill={colour} stroke="#1d0f05" strokeWidth={1.2} />
      ))}
      <rect {...chip} y={-21} fill={advisors ? CREAM : colour} stroke={advisors ? colour : CREAM} strokeWidth={2.2} />
      <g fill={advisors ? colour : '#fff'}>
        <path d={emblem} transform="translate(-8 -19) scale(0.67)" />
        <text y={7} className="treachery-token-count">
          {count}
        </text>
      </g>
      {troops.elite > 0 && (
        <g transform="translate(18 -17)">
          <path d={SIGNS.elite} transform="translate(-15 -16) scale(1.25)" fill="#f2c14e" stroke="#3a2410" />
          <text className="treachery-token-elite">{troops.elite}</text>
        </g>
      )}
    </>
  );
}

/** A heap of spice, centred on the origin of an SVG. */
export function SpiceHeap({ amount }: { amount: number }): ReactNode {
  return (
    <>
      <ellipse cx={2} cy={15} rx={25} ry={6} fill="#1d0f05" opacity={0.35} />
      <path d="M-24 13C-15 6-11-19 0-19S15 6 24 13c-10 6-38 6-48 0z" fill="#ffa733" stroke="#6e2a06" strokeWidth={2} />
      <path d="M2-18C11-14 15 6 23 13c-3 2-8 3-13 3 2-12 0-24-8-34z" fill="#e57c14" />
      <path d="M-17-17l2 4-2 4-2-4zM17-21l2 4-2 4-2-4z" fill="#fff6df" stroke="#6e2a06" />
      <text y={3} className="treachery-token-count" fill="#3a1500">
        {amount}
      </text>
    </>
  );
}
