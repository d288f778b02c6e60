import type { Random, Setup } from 'turnhall/sdk';
import type { Catan, CatanEffects, Log } from '../types.ts';
import { BANK_RATE } from './bank-trade.ts';
import { BOXES, without } from './box.ts';
import { noCards, transfer } from './cards.ts';
import { edgeAt, type Geometry, geometryFor, hexAt, vertexAt } from './geometry.ts';
import { makeIsland } from './island.ts';
import { type DevCard, RESOURCES } from './names.ts';
import type { Options } from './options.ts';
import { placeAll } from './pieces.ts';
import { checkForWin, rightfulHolder } from './points.ts';
import type { Position } from './preset-schema.ts';
import { geometryOf, type Island, NOBODY, type Player, type State } from './state.ts';
import { beginTurn } from './turn.ts';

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

export function giveDevCards(player: Player, devCards: readonly DevCard[], newDevCards: readonly DevCard[]): void {
  player.devCards = devCards;
  player.newDevCards = newDevCards;
  player.victoryCards = [...devCards, ...newDevCards].filter((card) => card === 'victoryPoint').length;
}

/** The development cards that are held or have been played. */
export function cardsOutOfDeck(state: State): DevCard[] {
  return [...state.playedCards, ...state.players.flatMap((player) => [...player.devCards, ...player.newDevCards])];
}

export function piecesOf(
  geometry: Geometry,
  staged: Position['players'][number],
): Pick<Player, 'settlements' | 'cities' | 'roads'> {
  return {
    settlements: staged.settlements.map((at) => vertexAt(geometry, ...at)),
    cities: staged.cities.map((at) => vertexAt(geometry, ...at)),
    roads: staged.roads.map((at) => edgeAt(geometry, ...at)),
  };
}

export function stagePosition(state: State, position: Position, log: Log): void {
  position.players.forEach((staged, seat) => {
    const player = state.players[seat];
    placeAll(state, seat, piecesOf(geometryOf(state), staged));
    transfer(
      state.bank,
      player.hand,
      RESOURCES.map((resource) => staged.hand[resource] ?? 0),
    );
    giveDevCards(player, staged.devCards, staged.newDevCards);
    player.knights = staged.knights;
    state.playedCards = [...state.playedCards, ...Array<'knight'>(staged.knights).fill('knight')];
  });
  state.longestRoad = position.longestRoad ?? rightfulHolder(state, 'longestRoad');
  state.largestArmy = position.largestArmy ?? rightfulHolder(state, 'largestArmy');
  beginTurn(state, position.turn, log);
  state.rolled = position.rolled;
  state.devCardPlayed = position.devCardPlayed;
  if (position.rolled) state.phase = 'main';
  checkForWin(state, log);
}

export function setup({ seats, options, preset }: Setup<Catan>, { chance, log }: CatanEffects): State {
  const geometry = geometryFor(seats);
  const state = emptyState(seats, options, makeIsland(geometry, options, preset, chance));
  if (preset.robber) state.robber = hexAt(geometry, ...preset.robber);
  if (preset.position) stagePosition(state, preset.position, log);
  state.deck = preset.devDeck ?? chance.shuffle(without(BOXES[geometry.size].deck, cardsOutOfDeck(state)));
  return state;
}

export function reshuffle(state: State, chance: Random): void {
  state.deck = chance.shuffle([...state.deck]);
}
