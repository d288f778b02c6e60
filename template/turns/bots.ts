import type { Bot } from 'turnhall/sdk';
import type { Bid, Bluff } from './types.ts';

/** Makes the safest raise, unless the bid to beat looks less likely still. */
export const byTheOdds: Bot<Bluff> = {
  decide({ view, choices }) {
    const expected = (face: number): number =>
      view.dice.flat().reduce<number>((sum, die) => sum + (die === null ? 1 / 6 : Number(die === face)), 0);
    const margin = ({ count, face }: Omit<Bid, 'seat'>): number => expected(face) - count;
    const best = choices.bids.toSorted((a, b) => margin(b) - margin(a)).at(0);
    if (!best || (view.bid && margin(view.bid) + margin(best) < -1)) return { type: 'call' };
    return { type: 'bid', ...best };
  },
};
