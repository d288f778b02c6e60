import * as z from 'zod';
import { PAUSES, TURN_PHASES } from '../data/index.ts';
import { advantage, amount, card, faction, forceCount, location, question, territory, troops } from './parts.ts';

const shipment = troops.extend({ faction, to: location, fromAlly: amount });
export type Shipment = z.infer<typeof shipment>;

const karamaUse = z.discriminatedUnion('use', [
  z.object({ use: z.literal('block'), advantage }),
  z.object({ use: z.literal('take') }),
  z.object({ use: z.literal('bid') }),
  z.object({ use: z.literal('ship'), shipment }),
]);
export type KaramaUse = z.infer<typeof karamaUse>;

/** Something that is still to happen. A step holds public facts only, and never changes. */
export const step = z.discriminatedUnion('kind', [
  z.object({
    kind: z.enum([
      'pickFaction',
      'predict',
      'pickTraitor',
      'placeForces',
      'placeAdvisor',
      'dealCards',
      'dialStorm',
      'weatherControl',
      'familyAtomics',
      'moveStorm',
      'stormCard',
      'placeWorm',
      'nexus',
      'ride',
      'endBlow',
      'charity',
      'nextCard',
      'revive',
      'spiceSight',
      'declare',
      'nextShipper',
      'guildTurn',
      'chooseBattle',
      'voice',
      'prescience',
      'foretell',
      'plan',
      'callTraitor',
      'settle',
      'capture',
      'captive',
      'endBattle',
    ]),
  }),
  z.object({ kind: z.literal('phase'), phase: z.enum(TURN_PHASES) }),
  z.object({ kind: z.literal('pause'), before: z.enum(PAUSES) }),
  z.object({ kind: z.literal('stormLosses'), at: location, among: troops, count: forceCount }),
  z.object({ kind: z.literal('blow'), pile: z.int() }),
  z.object({ kind: z.literal('spareAlly'), territory }),
  /** `faction` has just arrived in the territory. */
  z.object({ kind: z.enum(['intrusion', 'accompany']), territory, faction }),
  z.object({ kind: z.literal('wormStrikes'), territory, spared: faction.nullable() }),
  z.object({ kind: z.enum(['bid', 'ship', 'keepApart']), faction }),
  z.object({ kind: z.literal('move'), faction, hajr: z.boolean() }),
  z.object({ kind: z.literal('giveBack'), target: faction, count: z.int() }),
  z.object({ kind: z.literal('answer'), asker: faction, target: faction, question }),
  z.object({ kind: z.literal('cancelKarama'), faction, card, karama: karamaUse }),
]);
export type Step = z.infer<typeof step>;
export type StepOf<Kind extends Step['kind']> = Step & { kind: Kind };

/** A step on the stack. In a view, the lists of a step that hides who is undecided name the viewer at most. */
export const frame = z.object({
  step,
  /** Steps are numbered as they open; 0 until then. */
  number: z.int(),
  waiting: z.array(faction),
  /** Who has held this pause open. */
  held: z.array(faction),
  /** A faction stands here once for each time that it has been asked anew. */
  askedAgain: z.array(faction),
});
export type Frame = z.infer<typeof frame>;
