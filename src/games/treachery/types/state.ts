import type { Card, Faction, Leader, SpiceCard } from '../data/index.ts';
import type { Aid, Orders, Plan, PlanValue, Prediction } from '../schemas/parts.ts';
import type { Frame } from '../schemas/step.ts';
import type { Backing, Board, OpenPlayer } from '../schemas/view.ts';

export interface Player extends OpenPlayer {
  spice: number;
  hand: Card[];
  traitors: Leader[];
  traitorsDealt: Leader[];
  stormDial: number | null;
  /** The locked plan. Its cards stay in the hand until the result. */
  plan: Plan | null;
  callsTraitor: boolean;
  aid: Aid;
  orders: Orders;
  optionalTaken: number;
}

/** A leader taken by the Harkonnen: kept, or killed and lying face down. */
export interface Captive {
  owner: Faction;
  leader: Leader;
  killed: boolean;
  shown: boolean;
}

/** The open board, and all that is hidden from somebody. Decks are drawn from the front. */
export interface State extends Board {
  /** By seat. Seats from `seated` on have not picked yet, and hold a stand-in. */
  factions: Faction[];
  seated: number;
  /** A faction that is not in the game has a player who owns nothing. */
  players: Record<Faction, Player>;
  /** What is still to happen; the last is happening now. */
  steps: Frame[];
  captives: Captive[];
  deck: Card[];
  row: Card[];
  spiceDeck: SpiceCard[];
  traitorDeck: Leader[];
  stormCard: number | null;
  prediction: Prediction | null;
  backing: Backing | null;
  foreseen: { value: PlanValue } | null;
  taken: Card[] | null;
}
