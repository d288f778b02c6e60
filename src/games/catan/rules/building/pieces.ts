// What putting a piece down changes.
import type { Seat } from 'turnhall/sdk';
import { NOWHERE, type Vertex } from '../components/geometry.ts';
import { PIECE_LIMITS, type Piece, RESOURCES } from '../components/names.ts';
import { measureRoad, measureRoadAfter, roadsAt } from '../scoring/longest-road.ts';
import { geometryOf, type Player, type State } from '../state/state.ts';

export function hasPieceLeft(player: Player, piece: Piece): boolean {
  if (piece === 'road') return player.roads.length < PIECE_LIMITS.road;
  if (piece === 'city') return player.cities.length < PIECE_LIMITS.city;
  return player.settlements.length < PIECE_LIMITS.settlement;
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
