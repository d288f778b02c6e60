import { BOXES } from '../components/box.ts';
import { noCards } from '../components/cards.ts';
import { geometryFor } from '../components/geometry.ts';
import type { Options } from '../state/options.ts';
import { type Island, NOBODY, type Player, type State } from '../state/state.ts';
import { BANK_RATE } from '../trade/bank-trade.ts';

/** The length of a list by the total of two dice. */
const TOTALS = 13;

function newPlayer(): Player {
  return {
    hand: noCards(),
    devCards: [],
    newDevCards: [],
    victoryCards: 0,
    knights: 0,
    settlements: [],
    cities: [],
    roads: [],
    roadLength: 0,
    rates: noCards().fill(BANK_RATE),
    owes: 0,
  };
}

/** An island with no piece on it, a full bank and no deck yet. */
export function emptyState(seats: number, options: Options, island: Island): State {
  const { size, vertices, edges } = geometryFor(seats);
  return {
    options,
    island,
    players: Array.from({ length: seats }, newPlayer),
    bank: noCards().fill(BOXES[size].stock),
    deck: [],
    playedCards: [],
    vertexOwners: Array(vertices.length).fill(NOBODY),
    edgeOwners: Array(edges.length).fill(NOBODY),
    claims: Array(TOTALS).fill([]),
    robber: island.tiles.indexOf('desert'),
    longestRoad: NOBODY,
    largestArmy: NOBODY,
    phase: 'setupSettlement',
    turn: 0,
    active: 0,
    mover: 0,
    rolled: false,
    dice: null,
    rolls: Array(TOTALS).fill(0),
    devCardPlayed: false,
    freeRoads: 0,
    offersLeft: options.offerLimit,
    offersMade: 0,
    offer: null,
  };
}
