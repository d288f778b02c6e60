import { optionWords } from 'turnhall/sdk';
import * as z from 'zod';
import { SECTORS, TURN_PHASES } from '../data/index.ts';
import { msg } from '../text.ts';
import {
  amount,
  card,
  disc,
  faction,
  forceCount,
  leader,
  location,
  prediction,
  spiceCard,
  territory,
  troops,
} from './parts.ts';

export const options = z.strictObject({
  advanced: z
    .boolean()
    .default(false)
    .meta(
      optionWords({
        title: msg('option.advanced.title'),
        description: msg('option.advanced.description'),
      }),
    ),
  factions: z
    .enum(['draw', 'pick'])
    .default('draw')
    .meta(
      optionWords({
        title: msg('option.factions.title'),
        description: msg('option.factions.description'),
        labels: { draw: msg('option.factions.labels.draw'), pick: msg('option.factions.labels.pick') },
      }),
    ),
  turns: z
    .int()
    .min(1)
    .max(20)
    .default(10)
    .meta(optionWords({ title: msg('option.turns.title'), description: msg('option.turns.description') })),
  freeQuestions: z
    .boolean()
    .default(false)
    .meta(
      optionWords({
        title: msg('option.freeQuestions.title'),
        description: msg('option.freeQuestions.description'),
      }),
    ),
});
export type Options = z.infer<typeof options>;

const sector = z
  .int()
  .min(0)
  .max(SECTORS - 1);
/** A plain number means ordinary forces. */
const forces = z.union([forceCount, troops]);

const stagedPlayer = z.strictObject({
  spice: amount.optional(),
  hand: z.array(card).max(8).optional(),
  traitors: z.array(leader).max(4).optional(),
  forces: z.partialRecord(location, forces).optional(),
  tanks: forces.optional(),
  advisors: z.array(territory).max(20).optional(),
});
export type StagedPlayer = z.infer<typeof stagedPlayer>;

const position = z.strictObject({
  turn: z.int().min(1).max(20).default(2),
  phase: z.enum(TURN_PHASES).default('storm'),
  storm: sector.default(0),
  stormCard: z.int().min(1).max(6).optional(),
  shieldWall: z.boolean().default(true),
  wheelHolders: z.tuple([faction, faction]).optional(),
  lastBlows: z.array(territory).max(2).default([]),
  spice: z.partialRecord(location, amount).default({}),
  alliances: z
    .array(z.tuple([faction, faction]))
    .max(3)
    .default([]),
  prediction: prediction.optional(),
  atreidesLosses: amount.default(0),
  leaders: z
    .partialRecord(
      disc,
      z.strictObject({ dead: z.boolean().default(false), deaths: amount.optional(), tiedTo: territory.optional() }),
    )
    .default({}),
  captives: z.array(leader).max(25).default([]),
  players: z.partialRecord(faction, stagedPlayer).default({}),
});
export type Position = z.infer<typeof position>;

export const preset = z.strictObject({
  /** By seat. */
  factions: z.array(faction).max(6).optional(),
  /** The sector of each seat's circle. */
  circles: z.array(sector).max(6).optional(),
  /** The top cards of each deck, first drawn first. The rest is shuffled beneath them. */
  treacheryDeck: z.array(card).max(33).optional(),
  spiceDeck: z.array(spiceCard).max(21).optional(),
  traitorDeck: z.array(leader).max(30).optional(),
  /** Skips the setup, and starts at the opening of a phase. */
  position: position.optional(),
});
export type Preset = z.infer<typeof preset>;
