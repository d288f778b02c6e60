// What a bot grants its ally, and what it takes.
import type { Action, Aid, FreeChoices, Funds } from '../types/index.ts';
import type { Mind } from './mind.ts';

const SHOWN: Aid['show'] = ['spice', 'hand', 'traitors', 'foresight'];

/** Shows its secrets to its ally, and allows it the spice that it can spare. */
export function aidAlly(mind: Mind, free: FreeChoices): Action | null {
  const { aid, ally } = mind.self;
  if (!free.aid || !aid || !ally) return null;
  const { view, me, spice, style } = mind;
  const shipped = view.shipping?.shipped.includes(me);
  const spare = Math.max(0, spice - (shipped ? 0 : style.fare) - (view.options.advanced ? 5 : 1));
  const gift = Math.min(free.gift, Math.floor((spare - mind.spiceOf(ally)) / 2));
  if (gift >= 3) return { type: 'gift', amount: gift };
  const allowance = Math.max(free.aid.minAllowance, spare);
  const extraRevivals = free.aid.extraRevivals && spice >= 14 ? 3 : 0;
  const settled = aid.show.length > 0 && Math.abs(allowance - aid.allowance) < 3 && extraRevivals === aid.extraRevivals;
  return settled ? null : { type: 'aid', allowance, extraRevivals, show: SHOWN };
}

/** How much of a price to draw from the ally's allowance. */
export function allyShare({ style, view }: Mind, funds: Funds, price: number): number {
  const kept = view.options.advanced ? style.warChest : 0;
  return Math.min(funds.ally, price, Math.max(0, price - funds.own + kept));
}
