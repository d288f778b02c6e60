import * as z from 'zod';
import {
  ADVANTAGE_IDS,
  CARD_IDS,
  CARD_KINDS,
  DEFENSE_KINDS,
  DISC_IDS,
  FACTION_IDS,
  FORCES_EACH,
  LEADER_IDS,
  LOCATION_IDS,
  SHOWABLE,
  SPICE_CARD_IDS,
  TERRITORY_IDS,
  WEAPON_KINDS,
} from '../data/index.ts';

export const faction = z.enum(FACTION_IDS);
export const territory = z.enum(TERRITORY_IDS);
export const location = z.enum(LOCATION_IDS);
export const card = z.enum(CARD_IDS);
export const spiceCard = z.enum(SPICE_CARD_IDS);
export const leader = z.enum(LEADER_IDS);
export const disc = z.enum(DISC_IDS);
export const commander = z.enum([...LEADER_IDS, 'cheap-hero']);
export const advantage = z.enum(ADVANTAGE_IDS);
export const amount = z.int().min(0).max(9999);
export const forceCount = z.int().min(0).max(FORCES_EACH);
export const dial = z.number().min(0).max(50).multipleOf(0.5);
export const freeText = z.string().trim().max(200);

/** A number of forces. Sardaukar and Fedaykin are elite, and only in the advanced game. */
export const troops = z.strictObject({ ordinary: forceCount.default(0), elite: forceCount.default(0) });
export type Troops = z.infer<typeof troops>;

export const group = troops.extend({ at: location });
export type Group = z.infer<typeof group>;

export const plan = z.strictObject({
  leader: commander.nullable().default(null),
  weapon: card.nullable().default(null),
  defense: card.nullable().default(null),
  dial: dial.default(0),
  support: forceCount.default(0),
  kwisatz: z.boolean().default(false),
});
export type Plan = z.infer<typeof plan>;

/** One element of a plan, as Prescience hears it. Null is "none". */
export const planValue = z.union([commander, card, dial, z.null()]);
export type PlanValue = z.infer<typeof planValue>;

export const prediction = z.strictObject({ faction, turn: z.int().min(1).max(99) });
export type Prediction = z.infer<typeof prediction>;

/** Standing orders. They are private, and are carried out when a step opens. */
export const orders = z.strictObject({
  claimCharity: z.boolean(),
  /** Unless asked, a player takes the free revivals. `ifMore` asks when something could be bought besides. */
  askRevival: z.enum(['always', 'ifMore', 'never']),
  /** Passes on this card, or for the rest of this turn's bidding. Then it goes back to `no`. */
  passAuction: z.enum(['no', 'card', 'phase']),
  /** Only tells the screen not to ask: a pause lasts just as long. */
  passPauses: z.boolean(),
});
export type Orders = z.infer<typeof orders>;

/** What a player grants their ally. */
export const aid = z.strictObject({
  /** Spice that the ally may still draw on for bids and shipments. */
  allowance: amount,
  /** The Guild's rates, or the Fremen's free revivals. */
  power: z.boolean(),
  /** The extra revivals that the Emperor pays for each turn. */
  extraRevivals: z.int().min(0).max(3),
  show: z.array(z.enum(SHOWABLE)).max(SHOWABLE.length),
});
export type Aid = z.infer<typeof aid>;

/** A part of a deal that the rules enforce until the turn ends. */
export const dealTerm = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.enum(['showAuction', 'showSpiceCard', 'showStormCard']), by: faction }),
  z.strictObject({ kind: z.literal('keepOut'), by: faction, territory }),
]);
export type DealTerm = z.infer<typeof dealTerm>;

const atom = z.discriminatedUnion('ask', [
  z.strictObject({
    ask: z.literal('holds'),
    card: z.union([card, z.enum(CARD_KINDS)]),
    atLeast: z.int().min(1).max(8).default(1),
  }),
  z.strictObject({ ask: z.literal('spiceAtLeast'), amount }),
  z.strictObject({ ask: z.literal('hasTraitor'), leader }),
  z.strictObject({ ask: z.literal('hasTraitorFrom'), faction }),
  z.strictObject({ ask: z.literal('predictedFaction'), faction }),
  z.strictObject({ ask: z.literal('predictedTurnAtMost'), turn: prediction.shape.turn }),
  z.strictObject({ ask: z.literal('leaderIs'), leader: commander.nullable() }),
  z.strictObject({ ask: z.literal('weaponIs'), kind: z.enum(WEAPON_KINDS).nullable() }),
  z.strictObject({ ask: z.literal('defenseIs'), kind: z.enum(DEFENSE_KINDS).nullable() }),
  z.strictObject({ ask: z.literal('dialAtLeast'), dial }),
  z.strictObject({ ask: z.literal('supportAtLeast'), amount }),
  z.strictObject({ ask: z.literal('usesKwisatzHaderach') }),
  z.strictObject({ ask: z.literal('shipsTo'), territory, atLeast: forceCount.min(1).default(1) }),
  z.strictObject({ ask: z.literal('text'), text: freeText.min(1) }),
]);
export type Atom = z.infer<typeof atom>;

/** A Truthtrance question: up to four atoms of one family. */
export type Question = Atom | { ask: 'not'; of: Question } | { ask: 'and' | 'or'; of: Question[] };

export const question: z.ZodType<Question> = z.lazy(() =>
  z.discriminatedUnion('ask', [
    atom,
    z.strictObject({ ask: z.literal('not'), of: question }),
    z.strictObject({ ask: z.enum(['and', 'or']), of: z.array(question).min(2).max(4) }),
  ]),
);

/** Far more than four atoms need, however they are joined and negated. */
const MOST_QUESTION_PARTS = 64;

/** Questions nest, so the lengths of their lists set no limit. The parts are counted before any is checked. */
export const askedQuestion = z.preprocess((input: unknown, context) => {
  const parts = [input];
  for (const part of parts) {
    if (typeof part !== 'object' || part === null || !('of' in part)) continue;
    const inner: unknown[] = Array.isArray(part.of) ? part.of : [part.of];
    if (parts.length + inner.length > MOST_QUESTION_PARTS) {
      context.addIssue({ code: 'custom', message: `A question has at most ${MOST_QUESTION_PARTS} parts` });
      break;
    }
    parts.push(...inner);
  }
  return input;
}, question);
