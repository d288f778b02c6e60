import type { Seat } from 'turnhall/sdk';
import type { Counts } from '../components/cards.ts';
import { type Geometry, geometryFor } from '../components/geometry.ts';
import type { DevCard, Harbour, Phase, PlayableCard, Terrain } from '../components/names.ts';
import type { Options } from './options.ts';

export const NOBODY = -1;

export interface Island {
  readonly tiles: readonly Terrain[];
  readonly numbers: readonly number[];
  readonly harbours: readonly Harbour[];
  /** Each hex's resource as a place in `Counts`, and -1 for a desert. */
  readonly kinds: readonly number[];
}

/** The cards that one hex owes one seat when its number is rolled. */
export interface Claim {
  readonly seat: Seat;
  readonly hex: number;
  readonly kind: number;
  readonly count: number;
}

export interface Player {
  hand: Counts;
  /** Unplayed, and bought before this turn. Victory points are among them. */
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
 * Only hands, the bank and the tally of rolls change in place. Every read-only part is replaced when it changes, which is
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
  /** What each total of the dice owes, in order of hex and then of seat. */
  claims: readonly (readonly Claim[])[];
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
  return {
    hand: player.hand.slice(),
    devCards: player.devCards,
    newDevCards: player.newDevCards,
    victoryCards: player.victoryCards,
    knights: player.knights,
    settlements: player.settlements,
    cities: player.cities,
    roads: player.roads,
    roadLength: player.roadLength,
    rates: player.rates,
    owes: player.owes,
  };
}

/** Every field is named, because a spread is many times slower. */
export function clone(state: State): State {
  return {
    options: state.options,
    island: state.island,
    players: state.players.map(clonePlayer),
    bank: state.bank.slice(),
    deck: state.deck,
    playedCards: state.playedCards,
    vertexOwners: state.vertexOwners,
    edgeOwners: state.edgeOwners,
    claims: state.claims,
    robber: state.robber,
    longestRoad: state.longestRoad,
    largestArmy: state.largestArmy,
    phase: state.phase,
    turn: state.turn,
    active: state.active,
    mover: state.mover,
    rolled: state.rolled,
    dice: state.dice,
    rolls: state.rolls.slice(),
    devCardPlayed: state.devCardPlayed,
    freeRoads: state.freeRoads,
    offersLeft: state.offersLeft,
    offersMade: state.offersMade,
    offer: state.offer,
  };
}
