// Where pieces may stand, and what putting one down changes.
import type { Seat } from 'turnhall/sdk';
import { kindOf } from './cards.ts';
import { type Edge, NOWHERE, type Vertex } from './geometry.ts';
import { blocks, measureRoad, roadsAt } from './longest-road.ts';
import { PIECE_LIMITS, type Piece } from './names.ts';
import { geometryOf, NOBODY, type Player, type State } from './state.ts';

export function hasPieceLeft(player: Player, piece: Piece): boolean {
  if (piece === 'road') return player.roads.length < PIECE_LIMITS.road;
  if (piece === 'city') return player.cities.length < PIECE_LIMITS.city;
  return player.settlements.length < PIECE_LIMITS.settlement;
}

/** Whether a vertex is empty and meets the distance rule. */
export function hasRoom(state: State, vertex: Vertex): boolean {
  if (state.vertexOwners[vertex.id] !== NOBODY) return false;
  for (let side = 0; side < vertex.neighbours.length; side++) {
    if (state.vertexOwners[vertex.neighbours[side]] !== NOBODY) return false;
  }
  return true;
}

function leadsOn(state: State, seat: Seat, vertex: Vertex): boolean {
  return (
    state.vertexOwners[vertex.id] === seat ||
    (!blocks(state, seat, vertex.id) && roadsAt(state, seat, vertex) > 0)
  );
}

/** A road needs, at one end, its owner's building, or their road with no opponent's building in the way. */
export function connects(state: State, seat: Seat, edge: Edge): boolean {
  const { vertices } = geometryOf(state);
  return (
    leadsOn(state, seat, vertices[edge.start]) ||
    leadsOn(state, seat, vertices[edge.end])
  );
}

/** The edges or vertices, in canonical order, on which a seat could put a piece after set-up. */
export function spotsFor(
  state: State,
  seat: Seat,
  piece: Piece,
): readonly number[] {
  if (piece === 'city') return state.players[seat].settlements;
  const { edges, vertices } = geometryOf(state);
  const spots: number[] = [];
  if (piece === 'road') {
    for (const edge of edges) {
      if (state.edgeOwners[edge.id] === NOBODY && connects(state, seat, edge))
        spots.push(edge.id);
    }
  } else {
    for (const vertex of vertices) {
      if (hasRoom(state, vertex) && roadsAt(state, seat, vertex) > 0)
        spots.push(vertex.id);
    }
  }
  return spots;
}

function placeRoad(state: State, seat: Seat, edge: number): void {
  const player = state.players[seat];
  state.edgeOwners = state.edgeOwners.with(edge, seat);
  player.roads = [...player.roads, edge];
  player.roadLength = measureRoad(state, seat);
}

function openHarbour(state: State, player: Player, slot: number): void {
  const harbour = state.island.harbours[slot];
  player.rates =
    harbour === '3to1'
      ? player.rates.map((rate) => Math.min(rate, 3))
      : player.rates.with(kindOf(harbour), 2);
}

function placeSettlement(state: State, seat: Seat, at: number): void {
  const player = state.players[seat];
  const vertex = geometryOf(state).vertices[at];
  state.vertexOwners = state.vertexOwners.with(at, seat);
  state.yields = state.yields.with(at, 1);
  player.settlements = [...player.settlements, at];
  if (vertex.harbour !== NOWHERE) openHarbour(state, player, vertex.harbour);
  // Only a road that runs through the vertex can be cut.
  state.players.forEach((other, otherSeat) => {
    if (otherSeat !== seat && roadsAt(state, otherSeat, vertex) > 1)
      other.roadLength = measureRoad(state, otherSeat);
  });
}

function placeCity(state: State, seat: Seat, at: number): void {
  const player = state.players[seat];
  state.yields = state.yields.with(at, 2);
  player.settlements = player.settlements.filter((vertex) => vertex !== at);
  player.cities = [...player.cities, at];
}

export function place(
  state: State,
  seat: Seat,
  piece: Piece,
  at: number,
): void {
  if (piece === 'road') placeRoad(state, seat, at);
  else if (piece === 'settlement') placeSettlement(state, seat, at);
  else placeCity(state, seat, at);
}

/** Puts down all of a seat's pieces at once, for a position that was not reached by play. */
export function placeAll(
  state: State,
  seat: Seat,
  pieces: Pick<Player, 'settlements' | 'cities' | 'roads'>,
): void {
  const player = state.players[seat];
  for (const vertex of [...pieces.settlements, ...pieces.cities])
    placeSettlement(state, seat, vertex);
  for (const vertex of pieces.cities) placeCity(state, seat, vertex);
  state.edgeOwners = state.edgeOwners.map((owner, edge) =>
    pieces.roads.includes(edge) ? seat : owner,
  );
  player.roads = [...pieces.roads];
  player.roadLength = measureRoad(state, seat);
}
