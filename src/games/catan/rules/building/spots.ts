// Where pieces may stand.
import type { Seat } from 'turnhall/sdk';
import type { Edge, Vertex } from '../components/geometry.ts';
import type { Piece } from '../components/names.ts';
import { blocks, roadsAt } from '../scoring/longest-road.ts';
import { geometryOf, NOBODY, type State } from '../state/state.ts';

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
