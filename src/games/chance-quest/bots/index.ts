import type { Bot } from 'turnhall/sdk';
import type { Quest, State } from '../rules/types.ts';
import { classic } from './classic.ts';
import { campaignsOf, planner, type Temperament } from './planner.ts';

const HARD: Temperament = {
  fort: 6,
  foothold: 2,
  income: 3,
  garrison: 0.4,
  caution: 1.2,
  sharpness: 9,
  reach: Infinity,
};

/** The weaker levels plan less far ahead, grab land too eagerly and neglect their base. */
export const bots: Record<string, Bot<Quest>> = {
  easy: planner({ fort: 4, foothold: 0, income: 8, garrison: 1, caution: 0, sharpness: 6, reach: 1 }),
  normal: planner({ fort: 8, foothold: 0, income: 5, garrison: 0.5, caution: 0.3, sharpness: 6, reach: 3 }),
  hard: planner(HARD),
  classic,
};

/** Each seat's chance of winning: what `hard` expects of its best campaign. */
export function estimate(state: State): number[] {
  if (state.result) return [0, 1].map((seat) => Number(state.result?.winners.includes(seat)));
  const chance = Math.max(...campaignsOf(state, HARD).map(({ value }) => value));
  return state.toMove === 0 ? [chance, 1 - chance] : [1 - chance, chance];
}
