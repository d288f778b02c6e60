import { BG, type Faction } from './factions.ts';
import { type Phase, TURN_PHASES } from './phases.ts';

export interface AdvantageFacts {
  faction: Faction;
  /** When a block may be played. */
  phases: readonly Phase[];
  advanced: boolean;
}

function basic(faction: Faction, phases: readonly Phase[]): AdvantageFacts {
  return { faction, phases, advanced: false };
}

function advanced(faction: Faction, phases: readonly Phase[]): AdvantageFacts {
  return { faction, phases, advanced: true };
}

/** Every advantage that a Karama can block. */
export const ADVANTAGES = {
  auctionSight: basic('atreides', ['bidding']),
  spiceSight: basic('atreides', ['shipment']),
  prescience: basic('atreides', ['battle']),
  kwisatzHaderach: advanced('atreides', ['battle']),
  freeCard: basic('harkonnen', ['bidding']),
  allyTraitor: basic('harkonnen', ['battle']),
  capture: advanced('harkonnen', ['battle']),
  auctionIncome: basic('emperor', ['bidding']),
  extraRevivals: basic('emperor', ['revival']),
  gifts: basic('emperor', TURN_PHASES),
  sardaukar: advanced('emperor', ['battle']),
  fares: basic('guild', ['shipment']),
  guildRate: basic('guild', ['shipment']),
  allyRate: basic('guild', ['shipment']),
  crossShipping: basic('guild', ['shipment']),
  guildOrder: advanced('guild', ['shipment']),
  wormSafety: basic('fremen', ['blow']),
  allyWormSafety: basic('fremen', ['blow']),
  extraWorms: advanced('fremen', ['blow']),
  allyRevivals: basic('fremen', ['revival']),
  fremenRange: basic('fremen', ['shipment']),
  stormSafety: advanced('fremen', ['storm', 'shipment']),
  stormSight: advanced('fremen', ['storm']),
  fedaykin: advanced('fremen', ['battle']),
  freeSupport: advanced('fremen', ['battle']),
  accompany: basic(BG, ['shipment']),
  voice: basic(BG, ['battle']),
  charity: advanced(BG, ['charity']),
  flip: advanced(BG, ['blow', 'shipment']),
};

export type Advantage = keyof typeof ADVANTAGES;
export const ADVANTAGE_IDS = Object.keys(ADVANTAGES) as Advantage[];
