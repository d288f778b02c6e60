import { type Message, optionWords } from 'turnhall/sdk';
import * as z from 'zod';
import type { Messages } from '../../generated/messages.ts';
import { msg } from '../../text.ts';

const HEAD_TO_HEAD = { victoryPoints: 15, discardLimit: 9, friendlyRobber: true, playerTrade: false };

export const ORIGINAL_DIRECTIVES = { freshYearOfPlenty: true, onlyKnightBeforeRoll: true, looseTurnOrder: true };

type OptionName<Id = keyof Messages> = Id extends `option.${infer Name}.title` ? Name : never;

function wordsFor(option: OptionName, labels?: Record<string, Message>): z.GlobalMeta {
  const words = { title: msg(`option.${option}.title`), description: msg(`option.${option}.description`) };
  return optionWords(labels ? { ...words, labels } : words);
}

export const settledOptions = z.strictObject({
  victoryPoints: z.int().min(3).max(20).default(10).meta(wordsFor('victoryPoints')),
  discardLimit: z.int().min(5).max(20).default(7).meta(wordsFor('discardLimit')),
  friendlyRobber: z.boolean().default(false).meta(wordsFor('friendlyRobber')),
  playerTrade: z.boolean().default(true).meta(wordsFor('playerTrade')),
  offerLimit: z.int().min(1).max(100).default(20).meta(wordsFor('offerLimit')),
  headToHead: z.boolean().default(false).meta(wordsFor('headToHead')),
  numberPlacement: z
    .enum(['spiral', 'random'])
    .default('spiral')
    .meta(
      wordsFor('numberPlacement', {
        spiral: msg('option.numberPlacement.spiral'),
        random: msg('option.numberPlacement.random'),
      }),
    ),
  noAdjacentRed: z.boolean().default(true).meta(wordsFor('noAdjacentRed')),
  harbourPlacement: z
    .enum(['shuffled', 'fixed'])
    .default('shuffled')
    .meta(
      wordsFor('harbourPlacement', {
        shuffled: msg('option.harbourPlacement.shuffled'),
        fixed: msg('option.harbourPlacement.fixed'),
      }),
    ),
  specialBuild: z.boolean().default(true).meta(wordsFor('specialBuild')),
  freshYearOfPlenty: z.boolean().default(false).meta(wordsFor('freshYearOfPlenty')),
  onlyKnightBeforeRoll: z.boolean().default(false).meta(wordsFor('onlyKnightBeforeRoll')),
  looseTurnOrder: z.boolean().default(false).meta(wordsFor('looseTurnOrder')),
});

/** `headToHead` changes defaults, so it has to act before they are filled in. */
function withHeadToHead(input: unknown): unknown {
  const duel = typeof input === 'object' && input !== null && 'headToHead' in input && input.headToHead === true;
  return duel ? { ...HEAD_TO_HEAD, ...input } : input;
}

export const optionsSchema = z.preprocess(withHeadToHead, settledOptions);

export type Options = z.infer<typeof settledOptions>;
