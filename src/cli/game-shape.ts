// An author's game is built without its types being checked, so its shape is checked here, before anybody plays it.
import * as z from 'zod';
import type { Game } from '../engine/game.ts';
import { Match } from '../engine/match.ts';
import { parseBounded } from '../engine/refused.ts';
import { LIMITS } from '../protocol/limits.ts';

/** An id stands in addresses, file names and class names. */
export const GAME_ID = {
  pattern: /^(?=.{1,32}$)[a-z][a-z0-9]*(-[a-z0-9]+)*$/,
  rule: 'Use up to 32 small letters, digits and single hyphens, beginning with a letter, as in my-game.',
};

const aFunction = z.custom((value) => typeof value === 'function', 'It must be a function.');
const aSchema = z.instanceof(z.ZodType, { error: 'It must be a zod schema.' });
const each = (names: string[], kind: z.ZodType): Record<string, z.ZodType> =>
  Object.fromEntries(names.map((name) => [name, kind]));
const text = z.union([z.string(), z.object({ id: z.string() })], 'It must be text.');
const seatCount = z.int().min(1).max(LIMITS.seats);

const gameShape = z.object({
  info: z.object({
    id: z.string().regex(GAME_ID.pattern, GAME_ID.rule),
    name: z.string().min(1),
    tagline: text,
    credit: text,
    seats: z
      .object({ min: seatCount, max: seatCount, usual: seatCount })
      .refine(({ min, usual, max }) => min <= usual && usual <= max, '"usual" must lie from "min" to "max".'),
    minutes: z.object({ min: z.number(), max: z.number() }),
    secrets: z.boolean(),
    variants: z
      .array(z.object({ title: text, description: text, options: z.record(z.string(), z.unknown()) }))
      .optional(),
    mainOptions: z.array(z.string()).optional(),
    popularity: z.number().min(0).max(100).optional(),
  }),
  rulesVersion: z.int().min(1),
  schemas: z.object(each(['options', 'preset', 'action', 'view'], aSchema)),
  words: z.object(each(['event', 'refusal', 'prompt', 'result', 'action', 'board'], aFunction)),
  ...each(['setup', 'decisions', 'choices', 'check', 'apply', 'fallback', 'view', 'result'], aFunction),
  ...each(['listActions', 'imagine', 'invariants'], aFunction),
  clone: aFunction.optional(),
  bots: z.record(z.string(), z.object({ decide: aFunction })).optional(),
});

/** Throws unless this is a game whose usual table can be set up and looked at. */
export function checkedGame(exported: unknown): Game {
  parseBounded(gameShape, exported, 'brokenGame', 'The default export of index.ts');
  const game = exported as Game;
  Match.start(game, { seats: game.info.seats.usual, seed: 'trial' }).picture(0);
  return game;
}
