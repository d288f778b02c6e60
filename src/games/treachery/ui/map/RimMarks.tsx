import type { ReactNode } from 'react';
import { FACTION_STYLES } from '../art/emblems.ts';
import { useScreen } from '../context.ts';
import { coordinates, type Point } from '../geometry/geometry.ts';
import { SMALLEST_TEXT } from './detail.ts';
import type { RimLayout } from './rim.ts';

/** The sectors' numbers and the players' circles. The first player's circle is edged with gold. */
export function RimMarks({ rim, size }: { rim: RimLayout; size: number }): ReactNode {
  const { view } = useScreen();
  const transform = (point: Point): string => `translate(${coordinates(point)}) scale(${size})`;
  return (
    <>
      {rim.circles.map((point, index) => {
        const { faction } = view.players[index];
        const { colour, emblem } = FACTION_STYLES[faction];
        const first = view.storm !== null && view.stormOrder[0] === faction;
        return (
          <g key={faction} transform={transform(point)}>
            <circle r={7.2} fill={colour} stroke={first ? '#ffd45e' : '#ecd8ac'} strokeWidth={first ? 2.2 : 0.9} />
            <path d={emblem} transform="translate(-5.4 -5.4) scale(0.45)" fill="#fff" />
          </g>
        );
      })}
      {[...rim.numbers.entries()].map(([sector, point]) => (
        <text key={sector} className="treachery-sector-number" fontSize={SMALLEST_TEXT} transform={transform(point)}>
          {sector}
        </text>
      ))}
    </>
  );
}
