import * as z from 'zod';
import { PHASE_IDS, PLAN_ELEMENTS, VOICE_KINDS } from '../data/index.ts';
import {
  advantage,
  aid,
  card,
  dealTerm,
  disc,
  faction,
  group,
  leader,
  location,
  orders,
  plan,
  planValue,
  prediction,
  question,
  spiceCard,
  territory,
  troops,
} from './parts.ts';
import { options } from './setup.ts';
import { frame } from './step.ts';

const count = z.int();
const factions = z.array(faction);

/** One faction's forces in one location. */
const stack = group.extend({ faction, territory, advisors: z.boolean() });
export type Stack = z.infer<typeof stack>;

/** What everybody knows of a leader. A captive's fate is not in it: `leaderStatus` adds that. */
const leaderState = z.object({ dead: z.boolean(), deaths: count, tiedTo: territory.nullable() });
export type LeaderState = z.infer<typeof leaderState>;

const captive = z.object({ owner: faction, leader: leader.nullable(), killed: z.boolean(), shown: z.boolean() });
export type CaptiveView = z.infer<typeof captive>;

const auction = z.object({
  /** The card on auction, counted from 1, and how many were dealt. */
  number: count,
  dealt: count,
  /** False in the pause before a card comes up. */
  up: z.boolean(),
  /** Whether the Atreides see this card. */
  seen: z.boolean(),
  opener: faction.nullable(),
  lastBuyer: faction.nullable(),
  bid: z.object({ faction, amount: count }).nullable(),
  /** Who has passed since the top bid. */
  passed: factions,
});
export type Auction = z.infer<typeof auction>;

/** What covers the top bid besides the bidder's own spice. */
const backing = z.object({ fromAlly: count, karama: card.nullable() });
export type Backing = z.infer<typeof backing>;

/** A Truthtrance answer that binds a plan or a shipment. */
const vow = z.object({ kind: z.literal('truthtrance'), faction, question, yes: z.boolean() });
export type Vow = z.infer<typeof vow>;

const shipping = z.object({
  active: faction.nullable(),
  /** Who has had their shipment step, and who their whole turn. */
  shipped: factions,
  done: factions,
  /** Where the active player has shipped in beside their ally. */
  besideAlly: territory.nullable(),
  /** Stopped by the Guild's special Karama. */
  stopped: faction.nullable(),
  karamaOffers: z.array(z.object({ from: faction, to: faction, card })),
  /** Territories entered this turn by accompanying advisors, who may not flip there. */
  accompanied: z.array(territory),
  promises: z.array(vow),
});

const voice = z.object({ kind: z.literal('voice'), faction, play: z.boolean(), card: z.enum(VOICE_KINDS) });
export type Voice = z.infer<typeof voice>;

const battle = z.object({
  territory,
  aggressor: faction,
  defender: faction,
  stage: z.enum(['voice', 'prescience', 'planning', 'revealed', 'settled']),
  /** Who has neither a leader nor a Cheap Hero. */
  leaderless: factions,
  voice: voice.nullable(),
  prescience: z.object({ faction, element: z.enum(PLAN_ELEMENTS) }).nullable(),
  /** Answers that bind the plans, earliest first. */
  promises: z.array(z.discriminatedUnion('kind', [vow, z.object({ kind: z.literal('prescience'), faction })])),
  /** Who must lock first, and show the Atreides. */
  exposed: faction.nullable(),
});
export type Battle = z.infer<typeof battle>;

const battleSide = z.object({
  faction,
  plan,
  /** The forces that this side had in the territory. */
  forces: troops,
  /** Who called this side's leader as a traitor. */
  betrayedTo: factions,
  leaderDied: z.boolean(),
  /** Null unless the result was ordinary. */
  total: z.number().nullable(),
});
export type BattleSide = z.infer<typeof battleSide>;

const battleReport = z.object({
  turn: count,
  territory,
  outcome: z.enum(['ordinary', 'traitor', 'twoTraitors', 'explosion']),
  /** The aggressor, then the defender. */
  sides: z.array(battleSide),
  winner: faction.nullable(),
  /** What the bank paid the winner for dead leaders. */
  bounty: count,
});
export type BattleReport = z.infer<typeof battleReport>;

const deal = z.object({
  id: count,
  from: faction,
  to: faction,
  /** Spice from the offerer, and spice to the offerer. */
  pay: count,
  charge: count,
  terms: z.array(dealTerm),
  text: z.string(),
  accepted: z.boolean(),
  /** The party who has asked to end it. */
  ending: faction.nullable(),
});
export type Deal = z.infer<typeof deal>;

const victory = z.object({
  winners: factions,
  by: z.enum(['strongholds', 'prediction', 'fremen', 'guild', 'fremenDefault', 'mostStrongholds']),
});
export type Victory = z.infer<typeof victory>;

/** Where the versions of the rules differ. All are on from version 2. */
const rulings = z.object({
  /** The Emperor's extra revivals come before any that the ally pays for, not after the ally's third. */
  extraRevivalsFirst: z.boolean(),
  /** Fremen with the Guild's rates may ship reserves beyond their arrival territories. */
  fremenShipAnywhere: z.boolean(),
  /** Advisors never use ornithopters. */
  advisorsWalk: z.boolean(),
  /** An order to pass in the auction ends with the turn, and `ifMore` asks only a player who can pay. */
  exactOrders: z.boolean(),
});
export type Rulings = z.infer<typeof rulings>;

/** What lies open on the table. The state and every view share it, so the same functions read both. */
const board = z.object({
  options,
  rulings,
  seats: count,
  turn: count,
  phase: z.enum(PHASE_IDS),
  /** Null until the first storm is placed. */
  storm: count.nullable(),
  /** How far the storm is about to move, once that is known. */
  stormDistance: count.nullable(),
  stormOrder: factions,
  wheelHolders: factions,
  /** True while it stands. */
  shieldWall: z.boolean(),
  stacks: z.array(stack),
  spice: z.partialRecord(location, count),
  /** One entry for each pile: one in the basic game, two in the advanced. */
  spiceDiscards: z.array(z.array(spiceCard)),
  lastBlows: z.array(territory.nullable()),
  wormsSetAside: count,
  /** Where the worms of this blow are, until each has been ridden. */
  worms: z.array(territory),
  /** Whether the Atreides know the next spice card, and the Fremen the next storm card. */
  spiceCardSeen: z.boolean(),
  stormCardSeen: z.boolean(),
  discards: z.array(card),
  leaders: z.record(disc, leaderState),
  atreidesLosses: count,
  allianceOffers: z.array(z.object({ from: faction, to: faction })),
  blocks: z.array(advantage),
  deals: z.array(deal),
  dealsOffered: count,
  auction: auction.nullable(),
  shipping: shipping.nullable(),
  battle: battle.nullable(),
  lastBattle: battleReport.nullable(),
  stepsOpened: count,
  victory: victory.nullable(),
});
export type Board = z.infer<typeof board>;

const openPlayer = z.object({
  faction,
  /** The sector of the player's circle. */
  circle: count,
  ally: faction.nullable(),
  reserves: troops,
  tanks: troops,
  /** Bribes that wait for the Mentat pause. */
  bribes: count,
  traitorsShown: z.array(leader),
  eliteRevived: z.boolean(),
  specialKaramaUsed: z.boolean(),
});
export type OpenPlayer = z.infer<typeof openPlayer>;

/** Each nullable field is null where the viewer may not know it. */
const player = openPlayer.extend({
  seat: count,
  handSize: count,
  planLocked: z.boolean(),
  spice: count.nullable(),
  hand: z.array(card).nullable(),
  traitors: z.array(leader).nullable(),
  traitorsDealt: z.array(leader).nullable(),
  stormDial: count.nullable(),
  plan: plan.nullable(),
  callsTraitor: z.boolean().nullable(),
  /** What this player grants their ally. The ally sees only as much as the giver can pay for. */
  aid: aid.nullable(),
  orders: orders.nullable(),
  /** Optional actions taken in this step. */
  optionalTaken: count.nullable(),
});
export type PlayerView = z.infer<typeof player>;

export const view = board.extend({
  /** The viewer's faction. */
  me: faction.nullable(),
  /** By seat. While factions are being picked, only the seats that have one. */
  players: z.array(player),
  /** What is still to happen; the last is happening now. */
  steps: z.array(frame),
  captives: z.array(captive),
  deckSize: count,
  spiceDeckSize: count,
  /** Cards left in the auction row, the one on auction included. */
  rowSize: count,
  // The rest is null where the viewer may not know it.
  prediction: prediction.nullable(),
  auctionCard: card.nullable(),
  nextSpiceCard: spiceCard.nullable(),
  nextStormCard: count.nullable(),
  backing: backing.nullable(),
  foreseen: z.object({ value: planValue }).nullable(),
  /** The cards that the Harkonnen have taken in a swap, until they give some back. */
  taken: z.array(card).nullable(),
});
export type View = z.infer<typeof view>;
