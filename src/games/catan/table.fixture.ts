import { type StagedMatch, stage } from 'turnhall/testing';
import catan from './index.ts';
import type { Catan } from './rules/state/types.ts';

export const [BLUE, RED, WHITE, ORANGE, GREEN] = [0, 1, 2, 3, 4];

export const EXAMPLE_BOARD = {
  tiles:
    'iron sheep wood wheat brick sheep brick wheat wood desert wood iron wood iron wheat sheep brick wheat sheep'.split(
      ' ',
    ),
  numbers: [10, 2, 9, 12, 6, 4, 10, 9, 11, 0, 3, 8, 8, 3, 4, 5, 5, 6, 11],
  harbours: '3to1 wheat iron 3to1 sheep 3to1 3to1 brick wood'.split(' '),
};

export type Table = StagedMatch<Catan>;

interface Extras {
  seats?: number;
  options?: object;
  preset?: object;
  dice?: number[];
  position?: object;
}

/** Blue's turn on the example board, with the dice rolled unless some are scripted. */
export function position(players: object[], { seats = 4, options, preset, dice, position }: Extras = {}): Table {
  return stage(catan, {
    seats,
    options,
    dice,
    preset: {
      ...(seats < 5 && EXAMPLE_BOARD),
      ...preset,
      position: {
        rolled: !dice,
        players: Array.from({ length: seats }, (_, seat) => players[seat] ?? {}),
        ...position,
      },
    },
  });
}

/** The vertices of "4,3 5,4". */
export function at(text: string): number[][] {
  return text.split(' ').map((point) => point.split(',').map(Number));
}

/** The edges along one or more runs, such as "4,3 5,4 6,3". */
export function run(...runs: string[]): number[][] {
  return runs.map(at).flatMap((points) => points.slice(1).map((point, index) => [...points[index], ...point]));
}

export function road(ends: string, type = 'build'): object {
  const [[startX, startY, endX, endY]] = run(ends);
  return { type, item: { type: 'road', startX, startY, endX, endY } };
}

export function settlement(point: string, type = 'build'): object {
  const [[x, y]] = at(point);
  return { type, item: { type: 'settlement', x, y } };
}

export function city(point: string): object {
  const [[x, y]] = at(point);
  return { type: 'build', item: { type: 'city', x, y } };
}

export function card(type: string, details: object = {}): object {
  return { type: 'activateDevCard', card: { type, ...details } };
}

export function robberTo(newRow: number, newCell: number): object {
  return { type: 'moveRobber', newRow, newCell };
}

export const ROLL = { type: 'rollDice' };
export const END = { type: 'endTurn' };
export const BUY = { type: 'buyDevCard' };
export const PLENTY = { wood: 4, brick: 4, sheep: 4, wheat: 4, iron: 4 };

/** A seat's hand without its zeros. */
export function hand(table: Table, seat: number): Record<string, number> {
  return Object.fromEntries(Object.entries(table.view(seat).players[seat].hand ?? {}).filter(([, count]) => count > 0));
}

/** The code of the refusal, or "legal". Nothing is played. */
export function verdict(table: Table, seat: number, action: object): string {
  return table.refusal(seat, action)?.code ?? 'legal';
}
