import type {
  Advantage,
  Card,
  Commander,
  Disc,
  Faction,
  Leader,
  Location,
  Pause,
  PlanElement,
  Territory,
} from '../data/index.ts';
import type { DealTerm, Group, PlanValue, Question, Troops } from '../schemas/parts.ts';
import type { KaramaUse } from '../schemas/step.ts';
import type { Voice, Vow } from '../schemas/view.ts';

export interface Choices {
  /** The seat's open decision, whose `kind` this shares. */
  ask: Ask | null;
  free: FreeChoices;
}

/** `mayPass` says whether `pass` is an answer. Any other answer is the action named like the kind, or as noted. */
export type Ask = { mayPass: boolean } & AskDetails;
export type AskOf<Kind extends Ask['kind']> = Ask & { kind: Kind };

type AskDetails =
  | { kind: 'pause'; before: Pause }
  | { kind: 'pickFaction'; factions: Faction[] }
  | { kind: 'predict'; factions: Faction[]; lastTurn: number }
  | { kind: 'pickTraitor'; leaders: Leader[] }
  | { kind: 'placeForces'; locations: Location[]; count: number; maxElite: number }
  | { kind: 'placeAdvisor'; locations: Location[] }
  | { kind: 'dialStorm'; min: number; max: number }
  | { kind: 'weatherControl'; playable: boolean; max: number }
  | { kind: 'familyAtomics'; playable: boolean }
  | { kind: 'stormLosses'; at: Location; count: number; minElite: number; maxElite: number }
  | { kind: 'placeWorm'; territories: Territory[] }
  /** A pass lets the worm have the ally. */
  | { kind: 'spareAlly'; territory: Territory; ally: Faction }
  /** `offerAlliance`, `withdrawOffer`, `leaveAlliance`. An offer to one of `suitors` makes an alliance. */
  | { kind: 'nexus'; offerTo: Faction[]; suitors: Faction[]; withdrawFrom: Faction[]; mayLeave: boolean }
  | { kind: 'ride'; territory: Territory; sources: Group[]; destinations: Location[] }
  /** `claimCharity`, if the amount is above 0. */
  | { kind: 'charity'; amount: number }
  /** Spice covers bids from `min` to `max`. A card of `karama` backs any bid, or is played with `takeCard`. */
  | { kind: 'bid'; min: number; max: number; funds: Funds; karama: Card[] }
  | ReviveChoices
  | { kind: 'declare'; territories: Territory[] }
  /** `goNow`; a pass lets `next` go first. */
  | { kind: 'guildTurn'; next: Faction }
  | ShipChoices
  /** `flip`. */
  | { kind: 'intrusion'; territory: Territory }
  | { kind: 'accompany'; locations: Location[] }
  | MoveChoices
  | { kind: 'chooseBattle'; battles: { territory: Territory; opponent: Faction }[] }
  | { kind: 'voice'; opponent: Faction }
  | { kind: 'prescience'; opponent: Faction }
  | { kind: 'foretell'; element: PlanElement; values: PlanValue[] }
  | ({ kind: 'plan' } & PlanChoices)
  | { kind: 'callTraitor'; leader: Leader | null; playable: boolean }
  /** The losses come from `stacks`, and add up to one of `options`. Any of `cards` may be discarded. */
  | { kind: 'settle'; stacks: Group[]; options: Troops[]; suggested: Group[]; cards: Card[] }
  | { kind: 'capture'; from: Faction }
  | { kind: 'captive'; leader: Leader }
  | { kind: 'answer'; asker: Faction; question: Question; answers: boolean[] }
  | { kind: 'cancelKarama'; karama: KaramaUse; playable: boolean }
  | { kind: 'giveBack'; target: Faction; count: number; hand: Card[]; taken: Card[] };

/** The spice that a bid or a shipment can draw on. */
export interface Funds {
  own: number;
  ally: number;
}

export interface ReviveChoices {
  kind: 'revive';
  /** The most of each sort that may come back. */
  available: Troops;
  /** What the player pays for 0, 1, 2… forces, up to the limit. Forces and a leader together must fit `spice`. */
  prices: number[];
  free: number;
  leaders: { leader: Disc; price: number }[];
  spice: number;
}

/** `fare` in `fares.ts` turns a rate into a price. */
export type Rate = 'free' | 'half' | 'full';

/** `ship`, `crossShip` and `returnForces`. */
export interface ShipChoices {
  kind: 'ship';
  funds: Funds;
  /** What can be sent from reserves, where, and at what rate. Both are empty if the Guild has stopped it. */
  reserves: Troops;
  destinations: Location[];
  rate: Rate;
  /** Where else Fremen with the Guild's rates can send reserves, and at what rate. */
  beyond: { destinations: Location[]; rate: Rate } | null;
  /** What may go in a shipment's `karama`, to ship at the half rate. */
  karama: (Card | 'offered')[];
  /** The Guild's and its ally's other ways. All forces come from one territory, and go to another. */
  cross: { sources: Group[]; destinations: Location[]; rate: Rate; mayReturn: boolean } | null;
  /** Truthtrance answers that the shipment must fit: see `keepsVows`. */
  promises: Vow[];
}

export interface MoveSource extends Group {
  territory: Territory;
  reach: Location[];
}

export interface MoveChoices {
  kind: 'move';
  /** Of fighters. Advisors may have less: each source has its own `reach`. */
  range: number;
  /** Several sources of one territory may move together, to a location that all of them reach. */
  sources: MoveSource[];
  /** Whether this is the second move, which spends Hajr. */
  hajr: boolean;
  /** Whether `thenHajr` is of any use. */
  holdsHajr: boolean;
  /** Where advisors who move in may choose to arrive as fighters, and the territories that advisors would leave. */
  fightersIn: Territory[];
  advisorsIn: Territory[];
  /** Forces left in these territories are lost when the turn ends, because the ally is there. */
  mustLeave: Territory[];
}

/** Something that a plan must fit. */
export type PlanTerm = Voice | Vow | { kind: 'prescience'; element: PlanElement; value: PlanValue };

export interface Strength {
  dial: number;
  support: number;
}

/** Each part listed is in some legal plan. `planFault` in `battle/plans.ts` judges a whole one. */
export interface PlanChoices {
  /** Weakest first. Null stands for none, here and in the slots. */
  leaders: (Commander | null)[];
  weapons: (Card | null)[];
  defenses: (Card | null)[];
  kwisatz: boolean[];
  /** By rising support, then by rising dial. */
  strengths: Strength[];
  /** The Voice and the promises that bind this plan. */
  terms: PlanTerm[];
}

export interface RevivalChoices {
  /** Either up to `max` of these forces, or one of the leaders. */
  available: Troops;
  max: number;
  leaders: Disc[];
}

export type SpecialKarama =
  | { type: 'seePlan' | 'stopShipment'; targets: Faction[] }
  | { type: 'swapCards'; targets: { faction: Faction; cards: number }[] }
  | ({ type: 'imperialRevival' } & RevivalChoices)
  | { type: 'summonWorm'; territories: Territory[] };

export interface KaramaChoices {
  /** The cards that can serve in `block` and `offerKarama`. A special power takes a real Karama. */
  cards: Card[];
  blocks: Advantage[];
  offerTo: Faction[];
  special: SpecialKarama | null;
}

export interface TruthtranceChoices {
  /** Who can be asked about facts (or in free text), about their plan, and about their shipment. */
  fact: Faction[];
  plan: Faction[];
  shipment: Faction[];
  text: boolean;
}

export interface DealChoices {
  me: Faction;
  /** Any of `partners` may be offered a deal. Spice, in a deal or as a `bribe`, never passes between allies. */
  partners: Faction[];
  ally: Faction | null;
  /** The most that the player can part with now. */
  spice: number;
  /** False at the limit of deals, and for `keepOut` terms of one's own while a shipment is promised. */
  mayOffer: boolean;
  mayKeepOut: boolean;
  /** The kinds of term that each faction can promise, `keepOut` apart. */
  shows: readonly DealTerm[];
  /** Ids for `acceptDeal` and `endDeal`. */
  accept: number[];
  end: number[];
}

/** What a seat may do without being asked. */
export interface FreeChoices {
  hold: boolean;
  unlock: boolean;
  orders: boolean;
  /** The allowance cannot go below the ally's share of the top bid. */
  aid: { minAllowance: number; power: boolean; extraRevivals: boolean } | null;
  /** The most that the Emperor can give an ally now. */
  gift: number;
  deals: DealChoices | null;
  ghola: RevivalChoices | null;
  truthtrance: TruthtranceChoices | null;
  karama: KaramaChoices | null;
}
