import type { Seat, TurnOrder } from 'turnhall/sdk';
import * as z from 'zod';

export const FACES = [1, 2, 3, 4, 5, 6];
export const MAX_SEATS = 6;
const MAX_DICE = 5;

const face = z.int().min(1).max(6);
const count = z
  .int()
  .min(1)
  .max(MAX_SEATS * MAX_DICE);
/** A claim that at least `count` of all the dice show `face`. */
const bid = z.strictObject({ seat: z.int(), count, face });
const showdown = z.strictObject({ bid, dice: z.array(z.array(face)), found: z.int(), loser: z.int() });

export const schemas = {
  options: z.strictObject({
    dice: z
      .int()
      .min(1)
      .max(MAX_DICE)
      .default(3)
      .meta({ title: 'Dice', description: 'How many each player starts with.' }),
  }),
  /** Fixes the first roll, for tests and puzzles. Every list that comes from outside states its greatest length. */
  preset: z.strictObject({ dice: z.array(z.array(face).min(1).max(MAX_DICE)).max(MAX_SEATS).optional() }),
  action: z.discriminatedUnion('type', [
    z.strictObject({ type: z.literal('bid'), count, face }),
    z.strictObject({ type: z.literal('call') }),
  ]),
  view: z.strictObject({
    order: z.strictObject({ seats: z.int(), current: z.int(), turn: z.int(), out: z.array(z.int()) }),
    /** Null for a die that the viewer may not see. */
    dice: z.array(z.array(face.nullable())),
    bid: bid.nullable(),
    last: showdown.nullable(),
  }),
};

export type Bid = z.infer<typeof bid>;
export type Showdown = z.infer<typeof showdown>;
export type View = z.infer<typeof schemas.view>;

export interface State {
  order: TurnOrder;
  dice: number[][];
  /** The bid to beat. */
  bid: Bid | null;
  /** How the last round ended. */
  last: Showdown | null;
}

export interface Bluff {
  state: State;
  options: z.infer<typeof schemas.options>;
  preset: z.infer<typeof schemas.preset>;
  action: z.infer<typeof schemas.action>;
  view: View;
  choices: { bids: Omit<Bid, 'seat'>[]; call: boolean };
  event: ({ type: 'bid' } & Bid) | ({ type: 'called'; seat: Seat } & Showdown) | { type: 'out'; seat: Seat };
  refusal: { code: 'notYourTurn' | 'tooLow' | 'noBid' | 'badRoll' } | { code: 'tooMany'; most: number };
}
