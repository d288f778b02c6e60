// Standing orders. The page plays them as ordinary actions, so neither the host nor another player learns of them.
import type { Picture, Seat } from 'turnhall/sdk';
import * as z from 'zod';
import { COLOURS } from '../../rules/components/names.ts';
import type { Action } from '../../rules/directives/actions.ts';
import type { Catan } from '../../rules/state/types.ts';

export const ordersSchema = z.object({
  declineFrom: z.array(z.int()).max(COLOURS.length),
  declineUnpayable: z.boolean(),
  passSlot: z.enum(['never', 'idle', 'always']),
});

export type Orders = z.infer<typeof ordersSchema>;

export const NO_ORDERS: Orders = { declineFrom: [], declineUnpayable: false, passSlot: 'never' };

/** The kinds of decision that an order can answer. */
export type OrderKind = 'answer' | 'specialBuild';

export interface DueOrder {
  kind: OrderKind;
  action: Action;
  /** Whether it applies only because of what is in the hand. */
  tellsOfHand: boolean;
}

/** Whether the open offer or build slot leaves a choice besides saying no. */
export function canDoMore({ choices }: Picture<Catan>): boolean {
  return (choices?.actions.length ?? 0) > 1;
}

/** The order that answers the open decision, if any. */
export function dueOrder(picture: Picture<Catan>, orders: Orders): DueOrder | null {
  const { view, decisions, choices } = picture;
  const kind = decisions[0]?.kind;
  if (!choices || (kind !== 'answer' && kind !== 'specialBuild')) return null;
  const always = kind === 'answer' ? orders.declineFrom.includes(view.active) : orders.passSlot === 'always';
  const ifIdle = kind === 'answer' ? orders.declineUnpayable : orders.passSlot === 'idle';
  if (!always && (!ifIdle || canDoMore(picture))) return null;
  const action: Action = kind === 'answer' ? { type: 'rejectTrade', offerId: view.offersMade } : { type: 'endTurn' };
  return { kind, action, tellsOfHand: !always };
}

/** Stands in for a player's own times, until these have pushed it out. */
export const USUAL_TIMES = [1500, 2000, 2600, 3200, 4200, 6000];
export const TIMES_KEPT = 12;
/** Short of the time that a live clock gives for an answer. */
export const LONGEST_MS = 15_000;

export function withTime(times: readonly number[], ms: number): number[] {
  return [...times, Math.min(Math.round(ms), LONGEST_MS)].slice(-TIMES_KEPT);
}

/**
 * How long an order waits. One that depends on the hand takes about as long as one of the times in which this player
 * said no by hand while able to say yes, so the two cannot be told apart. Bots see no times, and are not kept waiting.
 */
export function delayOf(
  order: DueOrder,
  people: readonly Seat[],
  times: readonly number[],
  random: () => number,
): number {
  if (!order.tellsOfHand || people.length === 0) return 0;
  return times[Math.floor(random() * times.length)] * (0.85 + 0.3 * random());
}
