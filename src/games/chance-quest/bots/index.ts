import type { Bot } from 'turnhall/sdk';
import type { Quest, State } from '../rules/types.ts';
import { classic } from './classic.ts';
import { campaignsOf, type PlannerSettings, planner } from './planner.ts';

const HARD: PlannerSettings = {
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

/**
 * A campaign's value counts the mover's gain but not the reply, which matters most while armies are small.
 * The correction is fitted to matches between `hard` bots, in log-odds.
 */
const CORRECTION = { scale: 1.3, reply: 0.1, earlyReply: 1.15 };

/** Each seat's chance of winning: what `hard` expects of its best campaign, less the reply. */
export function estimate(state: State): number[] {
  if (state.result) return [0, 1].map((seat) => Number(state.result?.winners.includes(seat)));
  const hoped = Math.max(...campaignsOf(state, HARD).map(({ value }) => value));
  const { scale, reply, earlyReply } = CORRECTION;
  const win = hoped ** scale * Math.exp(-reply - earlyReply / state.round);
  const chance = win / (win + Math.max(0, 1 - hoped) ** scale);
  return state.toMove === 0 ? [chance, 1 - chance] : [1 - chance, chance];
}
