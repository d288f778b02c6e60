import { memo, type ReactNode } from 'react';
import { TERRITORIES } from '../../data/index.ts';
import { coordinates } from '../geometry/geometry.ts';
import { SMALLEST_TEXT } from './detail.ts';
import { LINE_HEIGHT } from './lettering.ts';
import type { PrintedName } from './place-names.ts';

/** The names, printed over any highlight so that they stay readable. */
export const Names = memo(function Names({ names, size }: { names: readonly PrintedName[]; size: number }): ReactNode {
  return names.map(({ territory, lines, tilt, x, y }) => (
    <text
      key={territory}
      className={`treachery-place-name treachery-on-${TERRITORIES[territory].kind}`}
      fontSize={SMALLEST_TEXT}
      transform={`translate(${coordinates({ x, y })}) rotate(${tilt.toFixed(1)}) scale(${size})`}
    >
      {lines.map((line, index) => (
        <tspan key={line} x={0} y={(index - (lines.length - 1) / 2) * LINE_HEIGHT}>
          {line}
        </tspan>
      ))}
    </text>
  ));
});
