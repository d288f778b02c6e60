import type { Phrase } from 'turnhall/sdk';
import type {
  Advantage,
  Card,
  Commander,
  Disc,
  Faction,
  Leader,
  Location,
  Phase,
  PlanElement,
  Territory,
} from '../data/index.ts';
import type { PlanValue, Troops } from '../schemas/parts.ts';
import type { Step } from '../schemas/step.ts';
import type { PlanTerm } from './choices.ts';

type None = Record<never, never>;

/** Each way to be refused, with the facts that its sentence needs. They are only ever facts that the player may know. */
export interface RefusalFacts {
  badPreset: { fault: Phrase };
  notAsked: { step: Step['kind'] };
  wrongAnswer: { step: Step['kind'] };
  tooManyActions: { limit: number };
  notNow: { why: 'setup' | 'answer' | 'swap' | 'karama' | 'revealed' | 'locked' };
  noPause: None;
  alreadyHeld: None;
  notAnotherPlayer: { faction: Faction };
  outOfRange: { what: 'dial' | 'weather' | 'turn' | 'elite' | 'swap'; value: number; min: number; max: number };
  noCard: { card: Card };
  cardCommitted: { card: Card };
  notKarama: { card: Card };
  tooDear: { what: 'bid' | 'shipment' | 'revival' | 'payment'; price: number; own: number; ally: number };
  allyShare: { share: number; max: number };

  factionTaken: { faction: Faction };
  notDealt: { leader: Leader };
  badPlacement: { count: number; maxElite: number };
  notAHome: { at: Location };
  notAtTheWall: None;
  notSand: { territory: Territory };
  alreadyAllied: { ally: Faction };
  alreadyOffered: { faction: Faction };
  noOffer: { faction: Faction };
  noAlly: None;
  noCharity: { spice: number; limit: number };
  bidTooLow: { amount: number; min: number };

  tooFewForces: { where: Location | 'reserves' | 'tanks'; have: Troops; want: Troops };
  noForces: None;
  oneTerritory: None;
  revivalLimit: { count: number; limit: number };
  oneElite: None;
  forcesOrLeader: { max: number };
  notDead: { leader: Disc };
  leaderMustWait: { leader: Disc; deaths: number; other: Leader; otherDeaths: number };

  inStorm: { at: Location };
  closed: { territory: Territory; occupiers: Faction[] };
  allyThere: { territory: Territory; ally: Faction };
  keptOut: { territory: Territory };
  goesNowhere: None;
  outOfReach: { from: Location; to: Location; range: number; distance: number | null };
  notAnArrival: { territory: Territory };
  shipmentStopped: None;
  noGuildPower: { what: 'cross' | 'return' };
  noKaramaRate: { why: 'notOffered' | 'noGain' };
  wormElsewhere: { territory: Territory };
  cannotFlip: { territory: Territory };
  cannotAccompany: { territory: Territory };
  secondHajr: None;

  noBattle: { territory: Territory; opponent: Faction };
  planBreaks: { term: PlanTerm };
  leaderNeeded: None;
  leaderUnavailable: { leader: Commander };
  cardsNeedLeader: None;
  wrongSlot: { card: Card; slot: 'weapon' | 'defense' };
  oneCardTwice: { card: Card };
  noKwisatz: { lossesNeeded: number };
  badStrength: { dial: number; support: number; dials: number[]; maxSupport: number };
  cannotForetell: { element: PlanElement; values: PlanValue[] };
  impossibleAnswer: { yes: boolean; about: 'plan' | 'shipment' };
  notLocked: None;
  planExposed: None;
  noTraitor: None;
  wrongLosses: { lost: Troops; options: Troops[] };
  notPlayed: { card: Card };

  breaksPromise: { term: PlanTerm };
  badQuestion: { why: 'size' | 'families' | 'text' | 'plan' | 'shipment' | 'prediction'; max: number };
  cannotBlock: { advantage: Advantage; why: 'own' | 'absent' | 'phase' | 'already' | 'moment'; phase: Phase };
  cannotOfferKarama: { faction: Faction };
  noSpecialKarama: { owner: Faction; why: 'notYours' | 'used' | 'moment' | 'target' };
  giveBackCount: { count: number };

  alliesDoNotPay: None;
  noGift: { why: 'notEmperor' | 'blocked' };
  allowanceCommitted: { min: number };
  emptyDeal: None;
  badTerm: None;
  tooManyDeals: { limit: number };
  noSuchDeal: { id: number };
}

export type RefusalCode = keyof RefusalFacts;
export type Refusal = {
  [Code in RefusalCode]: { code: Code } & RefusalFacts[Code];
}[RefusalCode];
/** What a check returns: nothing, if all is well. */
export type Verdict = Refusal | undefined;

export function checkRange(what: RefusalFacts['outOfRange']['what'], value: number, min: number, max: number): Verdict {
  return value < min || value > max ? { code: 'outOfRange', what, value, min, max } : undefined;
}
