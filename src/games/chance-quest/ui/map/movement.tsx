import type { CSSProperties, ReactNode } from 'react';
import { classes } from 'turnhall/kit';
import { BASES } from '../../rules/map.ts';
import type { Moved, Recruited, Side, Step } from '../../rules/types.ts';
import { SIDE_STYLES } from '../sides.ts';
import { REGIONS } from './geometry.ts';
import { Stack } from './pieces.tsx';

/** Attackers halt this far along the way, face to face with the defenders. */
const BATTLE_LINE = 0.55;

export function Arrow({ from, to, side, bold }: Step & { side: Side; bold?: boolean }): ReactNode {
  const [start, end] = [REGIONS[from], REGIONS[to]];
  const angle = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  return (
    <path
      d="M-17-3H3v-6L17 0L3 9V3h-20l3-3z"
      transform={`translate(${(start.x + end.x) / 2} ${(start.y + end.y) / 2}) rotate(${angle}) scale(${bold ? 1.4 : 1})`}
      fill={SIDE_STYLES[side].colour}
      stroke="#fbf3dc"
      strokeWidth="1.5"
      strokeLinejoin="round"
    />
  );
}

export function Marchers({ move, ms, scale }: { move: Moved; ms: number; scale: number }): ReactNode {
  const [from, to] = [REGIONS[move.from], REGIONS[move.to]];
  const share = move.battle ? BATTLE_LINE : 1;
  const style = {
    '--way': `${(to.x - from.x) * share}px ${(to.y - from.y) * share}px`,
    animationDuration: `${Math.min(ms, 500)}ms`,
  } as CSSProperties;
  return (
    <g transform={`translate(${from.x} ${from.y})`}>
      <g className={classes('cq-marchers', move.battle && 'is-fighting')} style={style}>
        <Stack owner={move.seat} units={move.units} scale={scale} />
      </g>
    </g>
  );
}

export function NewRecruits({ recruits, ms }: { recruits: Recruited; ms: number }): ReactNode {
  const gains = [[BASES[recruits.seat], recruits.atBase], ...recruits.forts.map((fort) => [fort, 1])];
  return gains.map(([id, gain]) => (
    <text
      key={id}
      className="cq-gain"
      x={REGIONS[id].x + 14}
      y={REGIONS[id].y - 30}
      fill={SIDE_STYLES[recruits.seat].colour}
      style={{ animationDuration: `${ms}ms` }}
    >
      +{gain}
    </text>
  ));
}
