import type { Seat } from 'turnhall/sdk';
import * as z from 'zod';

/** One card of each number. */
export const DECK = Array.from({ length: 30 }, (_, index) => index + 1);

const card = z.int().min(1).max(DECK.length);
const sale = z.strictObject({ pearls: z.int(), bids: z.array(card), winner: z.int() });

export const schemas = {
  options: z.strictObject({
    shells: z.int().min(3).max(7).default(5).meta({ title: 'Shells', description: 'You get one card for each.' }),
  }),
  /** Fixes the deal, for tests and puzzles. Every list that comes from outside states its greatest length. */
  preset: z.strictObject({
    hands: z.array(z.array(card).max(7)).max(4).optional(),
    shells: z.array(z.int().min(1).max(5)).max(7).optional(),
  }),
  action: z.strictObject({ type: z.literal('bid'), card }),
  view: z.strictObject({
    shells: z.array(z.int()),
    sales: z.array(sale),
    scores: z.array(z.int()),
    /** Null for a hand that the viewer may not see. */
    hands: z.array(z.array(card).nullable()),
    bids: z.array(z.union([card, z.literal('sealed'), z.null()])),
  }),
};

export type Sale = z.infer<typeof sale>;
export type View = z.infer<typeof schemas.view>;

export interface State {
  /** The pearls in each shell, in the order of sale. */
  shells: number[];
  sales: Sale[];
  /** A bid stays in its hand until the sale. */
  hands: number[][];
  bids: (number | null)[];
}

export interface Pearls {
  state: State;
  options: z.infer<typeof schemas.options>;
  preset: z.infer<typeof schemas.preset>;
  action: z.infer<typeof schemas.action>;
  view: View;
  choices: { cards: number[] };
  event: { type: 'bid'; seat: Seat; card?: number } | ({ type: 'sold' } & Sale);
  refusal: { code: 'alreadyBid' } | { code: 'notInHand'; card: number } | { code: 'badDeal' };
}
