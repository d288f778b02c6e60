// Each has a key, so that a drawing can be a plain list.
import type { ReactNode } from 'react';

export const [INK, PAPER, GOLD, RED] = ['#2b2118', '#fbf6ea', '#eebb45', '#b5402f'];

export const shape = (fill: string, d: string): ReactNode => <path key={d} fill={fill} d={d} />;
export const line = (stroke: string, width: number, d: string): ReactNode => (
  <path key={d} fill="none" stroke={stroke} strokeWidth={width} d={d} />
);
export const dot = (fill: string, x: number, y: number, r: number): ReactNode => (
  <circle key={`${x} ${y} ${r}`} fill={fill} cx={x} cy={y} r={r} />
);
