import { optionWords } from 'turnhall/sdk';
import * as z from 'zod';
import { msg } from '../text.ts';
import { BASES, TERRITORIES } from './map.ts';
import { MOVES_PER_TURN } from './numbers.ts';

const MOST_ROUNDS = 1000;
/** Play has no ceiling on units, but a preset must not be able to stage a battle of endless rolls. */
const MOST_PRESET_UNITS = 10_000;

const side = z.literal([0, 1]);
const owner = z.literal([0, 1, 'neutral']);

const wordsOf = (option: 'maxRounds' | 'evenStart' | 'fortifiedBase'): z.GlobalMeta =>
  optionWords({ title: msg(`option.${option}.title`), description: msg(`option.${option}.description`) });

export const optionsSchema = z.strictObject({
  maxRounds: z.int().min(1).max(MOST_ROUNDS).default(100).meta(wordsOf('maxRounds')),
  evenStart: z.boolean().default(false).meta(wordsOf('evenStart')),
  fortifiedBase: z.boolean().default(false).meta(wordsOf('fortifiedBase')),
});

export const presetSchema = z.strictObject({
  territories: z
    .partialRecord(
      z.enum(TERRITORIES.map(String)),
      z.strictObject({ owner, units: z.int().min(1).max(MOST_PRESET_UNITS) }),
    )
    .refine(
      (held) => BASES.every((base, seat) => held[base]?.owner === seat),
      `Seat 0 must hold territory ${BASES[0]} and seat 1 territory ${BASES[1]}`,
    )
    .optional(),
  toMove: side.default(0),
  round: z.int().min(1).max(MOST_ROUNDS).default(1),
  movesMade: z.int().min(0).max(MOVES_PER_TURN).default(0),
});

export const actionSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('move'), from: z.int(), to: z.int(), units: z.int().optional() }),
  z.strictObject({ type: z.literal('endTurn') }),
]);

export const viewSchema = z.object({
  options: optionsSchema,
  /** By territory id, so the first entry is unused. Null is empty land. */
  owners: z.array(owner.nullable()),
  units: z.array(z.int()),
  toMove: side,
  round: z.int(),
  movesMade: z.int(),
  result: z.object({ winners: z.array(z.int()), reason: z.enum(['baseCaptured', 'roundLimit']) }).nullable(),
});
