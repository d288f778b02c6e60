import * as z from 'zod';

const HEAD_TO_HEAD = { victoryPoints: 15, discardLimit: 9, friendlyRobber: true, playerTrade: false };

export const ORIGINAL_DIRECTIVES = { freshYearOfPlenty: true, onlyKnightBeforeRoll: true, looseTurnOrder: true };

function toggle(initial: boolean, title: string, description: string): z.ZodDefault<z.ZodBoolean> {
  return z.boolean().default(initial).meta({ title, description });
}

export const settledOptions = z.strictObject({
  victoryPoints: z
    .int()
    .min(3)
    .max(20)
    .default(10)
    .meta({ title: 'Points to win', description: 'The first to hold this many on their own turn wins.' }),
  discardLimit: z
    .int()
    .min(5)
    .max(20)
    .default(7)
    .meta({ title: 'Safe hand size', description: 'On a 7, anyone with more cards than this discards half.' }),
  friendlyRobber: toggle(false, 'Friendly robber', 'The robber spares opponents who show 2 points or fewer.'),
  playerTrade: toggle(true, 'Trade between players', 'Without it, players trade only with the bank and harbours.'),
  offerLimit: z
    .int()
    .min(1)
    .max(100)
    .default(20)
    .meta({ title: 'Offers per turn', description: 'How many trades a player may propose in one turn.' }),
  headToHead: toggle(
    false,
    'Head to head',
    'For two seats. Unless you set them yourself: 15 points, 9 safe cards, a friendly robber and no trade between players.',
  ),
  numberPlacement: z
    .enum(['spiral', 'random'])
    .default('spiral')
    .meta({
      title: 'Number tokens',
      description: 'The spiral spreads good numbers evenly over the island.',
      labels: { spiral: 'In a spiral', random: 'Shuffled' },
    }),
  noAdjacentRed: toggle(true, 'Keep 6 and 8 apart', 'Shuffled tokens never put two red numbers side by side.'),
  harbourPlacement: z
    .enum(['shuffled', 'fixed'])
    .default('shuffled')
    .meta({
      title: 'Harbours',
      description: 'Whether each kind of harbour lies in the same place every game.',
      labels: { shuffled: 'Shuffled', fixed: 'Fixed' },
    }),
  specialBuild: toggle(true, 'Special build phase', 'With five or six seats, everyone may build after each turn.'),
  freshYearOfPlenty: toggle(false, 'Fresh year of plenty', 'A year of plenty may be played in the turn it is bought.'),
  onlyKnightBeforeRoll: toggle(
    false,
    'Only knights before the roll',
    'Other development cards must wait for the dice.',
  ),
  looseTurnOrder: toggle(false, 'Loose turn order', 'A player may pass over the roll, the robber or the theft.'),
});

/** `headToHead` changes defaults, so it has to act before they are filled in. */
function withHeadToHead(input: unknown): unknown {
  const duel = typeof input === 'object' && input !== null && 'headToHead' in input && input.headToHead === true;
  return duel ? { ...HEAD_TO_HEAD, ...input } : input;
}

export const optionsSchema = z.preprocess(withHeadToHead, settledOptions);

export type Options = z.infer<typeof settledOptions>;
