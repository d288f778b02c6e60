// Where pieces may stand, and what putting one down changes.
import type { Seat } from 'turnhall/sdk';
import { type Edge, NOWHERE, type Vertex } from './geometry.ts';
import { blocks, measureRoad, measureRoadAfter, roadsAt } from './longest-road.ts';
import { PIECE_LIMITS, type Piece, RESOURCES } from './names.ts';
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
    state.vertexOwners[vertex.id] === seat || (!blocks(state, seat, vertex.id) && roadsAt(state, seat, vertex) > 0)
  );
}

/** A road needs, at one end, its owner's building, or their road with no opponent's building in the way. */
export function connects(state: State, seat: Seat, edge: Edge): boolean {
  const { vertices } = geometryOf(state);
  return leadsOn(state, seat, vertices[edge.start]) || leadsOn(state, seat, vertices[edge.end]);
}

function addEmptyEdges(state: State, { edges }: Vertex, spots: number[]): void {
  for (let side = 0; side < edges.length; side++) {
    const edge = edges[side];
    if (state.edgeOwners[edge] === NOBODY && !spots.includes(edge)) spots.push(edge);
  }
}

function roadSpots(state: State, seat: Seat): number[] {
  const { edges, vertices } = geometryOf(state);
  const { roads, settlements, cities } = state.players[seat];
  const spots: number[] = [];
  for (const road of roads) {
    const { start, end } = edges[road];
    if (state.vertexOwners[start] === NOBODY) addEmptyEdges(state, vertices[start], spots);
    if (state.vertexOwners[end] === NOBODY) addEmptyEdges(state, vertices[end], spots);
  }
  for (const vertex of settlements) addEmptyEdges(state, vertices[vertex], spots);
  for (const vertex of cities) addEmptyEdges(state, vertices[vertex], spots);
  return spots;
}

function settlementSpots(state: State, seat: Seat): number[] {
  const { edges, vertices } = geometryOf(state);
  const spots: number[] = [];
  for (const road of state.players[seat].roads) {
    const { start, end } = edges[road];
    if (hasRoom(state, vertices[start]) && !spots.includes(start)) spots.push(start);
    if (hasRoom(state, vertices[end]) && !spots.includes(end)) spots.push(end);
  }
  return spots;
}

/** The edges or vertices on which a seat could put a piece after set-up. */
export function spotsFor(state: State, seat: Seat, piece: Piece): readonly number[] {
  if (piece === 'road') return roadSpots(state, seat);
  return piece === 'city' ? state.players[seat].settlements : settlementSpots(state, seat);
}

/** As `Array.prototype.with`, which is slow and leaves an array that is slower to read. */
function replaced<Item>(items: readonly Item[], index: number, item: Item): Item[] {
  const copy = items.slice();
  copy[index] = item;
  return copy;
}

/** A settlement, or the step from it to a city, claims one more card from each hex around it. */
function addClaims(state: State, seat: Seat, vertex: Vertex): void {
  const claims = state.claims.slice();
  for (const hex of vertex.hexes) {
    const roll = state.island.numbers[hex];
    if (roll === 0) continue;
    const list = claims[roll].slice();
    let place = 0;
    while (place < list.length && (list[place].hex - hex || list[place].seat - seat) < 0) place++;
    const earlier = place < list.length && list[place].hex === hex && list[place].seat === seat;
    const count = earlier ? list[place].count + 1 : 1;
    list.splice(place, earlier ? 1 : 0, { seat, hex, kind: state.island.kinds[hex], count });
    claims[roll] = list;
  }
  state.claims = claims;
}

function placeRoad(state: State, seat: Seat, edge: number): void {
  const player = state.players[seat];
  state.edgeOwners = replaced(state.edgeOwners, edge, seat);
  player.roads = [...player.roads, edge];
  player.roadLength = measureRoadAfter(state, seat, edge);
}

function openHarbour(state: State, player: Player, slot: number): void {
  const harbour = state.island.harbours[slot];
  const rates = player.rates.slice();
  for (const [kind, resource] of RESOURCES.entries()) {
    if (harbour === resource) rates[kind] = 2;
    else if (harbour === '3to1') rates[kind] = Math.min(rates[kind], 3);
  }
  player.rates = rates;
}

function placeSettlement(state: State, seat: Seat, at: number): void {
  const player = state.players[seat];
  const vertex = geometryOf(state).vertices[at];
  state.vertexOwners = replaced(state.vertexOwners, at, seat);
  addClaims(state, seat, vertex);
  player.settlements = [...player.settlements, at];
  if (vertex.harbour !== NOWHERE) openHarbour(state, player, vertex.harbour);
  // Only a road that runs through the vertex can be cut.
  state.players.forEach((other, otherSeat) => {
    if (otherSeat !== seat && roadsAt(state, otherSeat, vertex) > 1) other.roadLength = measureRoad(state, otherSeat);
  });
}

function placeCity(state: State, seat: Seat, at: number): void {
  const player = state.players[seat];
  addClaims(state, seat, geometryOf(state).vertices[at]);
  player.settlements = player.settlements.filter((vertex) => vertex !== at);
  player.cities = [...player.cities, at];
}

export function place(state: State, seat: Seat, piece: Piece, at: number): void {
  if (piece === 'road') placeRoad(state, seat, at);
  else if (piece === 'settlement') placeSettlement(state, seat, at);
  else placeCity(state, seat, at);
}

/** Puts down all of a seat's pieces at once, for a position that was not reached by play. */
export function placeAll(state: State, seat: Seat, pieces: Pick<Player, 'settlements' | 'cities' | 'roads'>): void {
  const player = state.players[seat];
  for (const vertex of [...pieces.settlements, ...pieces.cities]) placeSettlement(state, seat, vertex);
  for (const vertex of pieces.cities) placeCity(state, seat, vertex);
  const edgeOwners = state.edgeOwners.slice();
  for (const edge of pieces.roads) edgeOwners[edge] = seat;
  state.edgeOwners = edgeOwners;
  player.roads = [...pieces.roads];
  player.roadLength = measureRoad(state, seat);
}
