import type { ReactNode } from 'react';
import { t } from '../../i18n/translate.ts';
import { classes } from '../classes.ts';

/** For each face, its pips' places on a three by three grid. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const QUESTION_MARK = 'M18 17a6 6 0 1 1 8.7 5.4c-1.8 1-2.7 2-2.7 4.1M24 33.4v.2';

interface DieProps {
  /** Null for a die whose face the viewer may not see. */
  face: number | null;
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
      x={x}
      y={y}
      width={size}
      height={size}
      role="img"
      aria-label={face === null ? t('kit.die.hidden') : t('kit.die.face', { face })}
    >
      <g key={roll} className={classes(roll !== undefined && 'th-die-rolling')}>
        <rect x="4" y="7" width="42" height="41" rx="10" fill="#140c02" opacity="0.25" />
        <rect x="3" y="2" width="42" height="44" rx="9" fill={colour} />
        <rect x="3" y="2" width="42" height="44" rx="9" fill="#140c02" opacity="0.28" />
        <rect x="3.5" y="2.5" width="41" height="39.5" rx="8.5" fill={colour} stroke="#fff" strokeOpacity="0.35" />
        {face === null && (
          <path d={QUESTION_MARK} fill="none" stroke={pipColour} strokeWidth="4" strokeLinecap="round" opacity="0.55" />
        )}
        {PIPS[face ?? 0]?.map((pip) => (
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
