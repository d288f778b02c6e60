import type { ReactNode } from 'react';
import { classes } from '../classes.ts';

/** For each face, its pips' places on a three by three grid. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

interface DieProps {
  face: number;
  size?: number;
  /** Its top left corner, inside another SVG. */
  x?: number;
  y?: number;
  colour?: string;
  pipColour?: string;
  /** It tumbles when it appears with this, and again whenever this changes. */
  roll?: string | number;
}

export function Die({ face, size = 44, x, y, colour = '#fbf5e6', pipColour = '#29231b', roll }: DieProps): ReactNode {
  return (
    <svg
      className="th-die"
      viewBox="0 0 48 48"
      {...{ x, y }}
      width={size}
      height={size}
      role="img"
      aria-label={`Die showing ${face}`}
    >
      <g key={roll} className={classes(roll !== undefined && 'th-die-rolling')}>
        <rect x="4" y="7" width="42" height="41" rx="10" fill="#140c02" opacity="0.25" />
        <rect x="3" y="2" width="42" height="44" rx="9" fill={colour} />
        <rect x="3" y="2" width="42" height="44" rx="9" fill="#140c02" opacity="0.28" />
        <rect x="3.5" y="2.5" width="41" height="39.5" rx="8.5" fill={colour} stroke="#fff" strokeOpacity="0.35" />
        {PIPS[face]?.map((pip) => (
          <circle
            key={pip}
            cx={13.5 + (pip % 3) * 10.5}
            cy={12 + Math.floor(pip / 3) * 10.2}
            r="3.9"
            fill={pipColour}
          />
        ))}
      </g>
    </svg>
  );
}
