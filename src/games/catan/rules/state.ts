import type { Seat } from 'turnhall/sdk';
import type { Counts } from './cards.ts';
import { type Geometry, geometryFor } from './geometry.ts';
import type {
  DevCard,
  Harbour,
  Phase,
  PlayableCard,
  Terrain,
} from './names.ts';
import type { Options } from './options.ts';

export const NOBODY = -1;

export interface Island {
  readonly tiles: readonly Terrain[];
  readonly numbers: readonly number[];
  readonly harbours: readonly Harbour[];
  /** The hexes that each total makes produce. */
  readonly producers: readonly (readonly number[])[];
  /** Each hex's resource as a place in `Counts`, and -1 for a desert. */
  readonly kinds: readonly number[];
}

export interface Player {
  hand: Counts;
  /** Unplayed and playable by age. Victory points are among them. */
  devCards: readonly DevCard[];
  /** Bought in this turn. */
  newDevCards: readonly DevCard[];
  victoryCards: number;
  knights: number;
  settlements: readonly number[];
  cities: readonly number[];
  roads: readonly number[];
  roadLength: number;
  /** The best bank rate for each resource. */
  rates: readonly number[];
  owes: number;
}

export interface Terms {
  readonly give: readonly number[];
  readonly take: readonly number[];
}

export interface Answer {
  readonly seat: Seat;
  readonly answer: 'waiting' | 'accepted' | 'rejected' | 'countered';
  readonly counter: Terms | null;
}

export interface Offer extends Terms {
  readonly answers: readonly Answer[];
}

/**
 * Only hands and the bank change in place. Every read-only part is replaced when it changes, which is
 * seldom, so clones can share it.
 */
export interface State {
  readonly options: Options;
  readonly island: Island;
  players: Player[];
  bank: Counts;
  /** The top card first. */
  deck: readonly DevCard[];
  playedCards: readonly PlayableCard[];
  /** The seat on each vertex and on each edge, or `NOBODY`. */
  vertexOwners: readonly number[];
  edgeOwners: readonly number[];
  /** For each vertex, 0 if it is empty, 1 for a settlement and 2 for a city. */
  yields: readonly number[];
  robber: number;
  longestRoad: number;
  largestArmy: number;

  phase: Phase;
  /** Counted from 1, and 0 during set-up. */
  turn: number;
  active: Seat;
  /** The active player, except in a special build slot. */
  mover: Seat;
  rolled: boolean;
  dice: readonly [number, number] | null;
  rolls: number[];
  devCardPlayed: boolean;
  freeRoads: number;
  offersLeft: number;
  /** In the whole game, which makes it the open offer's number. */
  offersMade: number;
  offer: Offer | null;
}

export function geometryOf(state: State): Geometry {
  return geometryFor(state.players.length);
}

function clonePlayer(player: Player): Player {
  return { ...player, hand: player.hand.slice() };
}

export function clone(state: State): State {
  return {
    ...state,
    players: state.players.map(clonePlayer),
    bank: state.bank.slice(),
    rolls: state.rolls.slice(),
  };
}
