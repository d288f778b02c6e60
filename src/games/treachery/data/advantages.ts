import { BG, type Faction } from './factions.ts';
import { type Phase, TURN_PHASES } from './phases.ts';

export interface AdvantageFacts {
  faction: Faction;
  /** When a block may be played. */
  phases: readonly Phase[];
  advanced: boolean;
  /** What blocking it does. */
  effect: string;
}

function basic(faction: Faction, phases: readonly Phase[], effect: string): AdvantageFacts {
  return { faction, phases, advanced: false, effect };
}

function advanced(faction: Faction, phases: readonly Phase[], effect: string): AdvantageFacts {
  return { faction, phases, advanced: true, effect };
}

/** Every advantage that a Karama can block. */
export const ADVANTAGES = {
  auctionSight: basic('atreides', ['bidding'], 'The Atreides do not see the next card to come up'),
  spiceSight: basic('atreides', ['shipment'], 'The Atreides do not see the next spice card'),
  prescience: basic('atreides', ['battle'], 'No Prescience in this battle'),
  kwisatzHaderach: advanced('atreides', ['battle'], 'No Kwisatz Haderach in this battle'),
  freeCard: basic('harkonnen', ['bidding'], 'The Harkonnen draw no free card with their next purchase'),
  allyTraitor: basic('harkonnen', ['battle'], 'The Harkonnen call no traitor for their ally in this battle'),
  capture: advanced('harkonnen', ['battle'], 'The Harkonnen take no captive in this battle'),
  auctionIncome: basic('emperor', ['bidding'], 'The next price due to the Emperor goes to the bank'),
  extraRevivals: basic('emperor', ['revival'], 'The Emperor revives no extra forces for an ally this turn'),
  gifts: basic('emperor', TURN_PHASES, 'The Emperor gives no spice to an ally in this phase'),
  sardaukar: advanced('emperor', ['battle'], 'Sardaukar count as ordinary forces in this battle'),
  fares: basic('guild', ['shipment'], 'The next fare due to the Guild goes to the bank'),
  guildRate: basic('guild', ['shipment'], 'The Guild pays full price for its shipment'),
  allyRate: basic('guild', ['shipment'], "The Guild's ally pays full price for its shipment"),
  crossShipping: basic('guild', ['shipment'], 'The Guild cannot cross-ship or return forces this turn'),
  guildOrder: advanced('guild', ['shipment'], 'The Guild takes its turn in storm order'),
  wormSafety: basic('fremen', ['blow'], 'The next worm to strike the Fremen devours them'),
  allyWormSafety: basic('fremen', ['blow'], "The Fremen's ally is not spared by the next worm"),
  extraWorms: advanced('fremen', ['blow'], 'The Fremen place no extra worms in this phase'),
  allyRevivals: basic('fremen', ['revival'], "The Fremen's ally has only its own free revivals this turn"),
  fremenRange: basic('fremen', ['shipment'], 'The Fremen have range 1 on foot for their next move'),
  stormSafety: advanced('fremen', ['storm', 'shipment'], 'The Fremen take full losses from the storm, once'),
  stormSight: advanced('fremen', ['storm'], 'The Fremen do not see the next storm card'),
  fedaykin: advanced('fremen', ['battle'], 'Fedaykin count as ordinary forces in this battle'),
  freeSupport: advanced('fremen', ['battle'], 'The Fremen need spice to support their forces in this battle'),
  accompany: basic(BG, ['shipment'], 'The Bene Gesserit do not accompany the next shipment'),
  voice: basic(BG, ['battle'], 'No Voice in this battle'),
  charity: advanced(BG, ['charity'], 'The Bene Gesserit have only ordinary charity this turn'),
  flip: advanced(BG, ['blow', 'shipment'], "The Bene Gesserit's next flip fails"),
};

export type Advantage = keyof typeof ADVANTAGES;
export const ADVANTAGE_IDS = Object.keys(ADVANTAGES) as Advantage[];
