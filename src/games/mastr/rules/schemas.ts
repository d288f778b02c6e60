import * as z from 'zod';
import { CARDS } from './cards.ts';
import { GOAL } from './numbers.ts';

const card = z.enum(CARDS, { error: 'there is no such card' });
const cards = z.array(card).max(CARDS.length);

export const options = z.strictObject({});

export const preset = z.strictObject({
  /** Top first. It takes the place of the opening shuffle. */
  deck: cards
    .refine((deck) => new Set(deck).size === CARDS.length, `it must list all ${CARDS.length} cards once each`)
    .optional(),
  scores: z
    .array(
      z
        .int()
        .min(0)
        .max(GOAL - 1),
    )
    .length(2)
    .optional(),
});

/** The party's size is left to `check`, which refuses in the game's words. */
export const action = z.object({ type: z.literal('commit'), party: cards });

export const skirmish = z.object({ cards, winner: z.int() });

export const battle = z.object({
  skirmishes: z.array(skirmish),
  winner: z.int(),
  /** What each seat earned, bonus included. */
  points: z.array(z.int()),
});

/** Lists of two go by seat. Null stands for what the viewer may not see. */
export const view = z.object({
  scores: z.array(z.int()),
  /** The finished ones. */
  battles: z.array(battle),
  discards: cards,
  deckSize: z.int(),
  committed: z.array(z.boolean()),
  /** A committed party stays in its hand until the reveal. */
  hands: z.array(cards.nullable()),
  parties: z.array(cards.nullable()),
  deck: cards.nullable(),
});
