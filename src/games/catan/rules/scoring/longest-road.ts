import type { Seat } from 'turnhall/sdk';
import { GEOMETRY, type Vertex } from '../components/geometry.ts';
import { geometryOf, NOBODY, type State } from '../state/state.ts';

// Scratch marks for each edge, kept between calls because a search measures roads by the thousand.
const onWalk = new Uint8Array(GEOMETRY.large.edges.length);
const reached = new Uint8Array(GEOMETRY.large.edges.length);

/** Whether an opponent's building stands on a vertex. */
export function blocks(state: State, seat: Seat, vertex: number): boolean {
  const owner = state.vertexOwners[vertex];
  return owner !== NOBODY && owner !== seat;
}

export function roadsAt(state: State, seat: Seat, vertex: Vertex): number {
  let roads = 0;
  for (let side = 0; side < vertex.edges.length; side++) {
    if (state.edgeOwners[vertex.edges[side]] === seat) roads++;
  }
  return roads;
}

export function longestWalkFrom(state: State, seat: Seat, vertices: Vertex[], from: number): number {
  const { edges, neighbours } = vertices[from];
  let longest = 0;
  for (let side = 0; side < edges.length; side++) {
    const edge = edges[side];
    if (state.edgeOwners[edge] !== seat || onWalk[edge]) continue;
    const next = neighbours[side];
    onWalk[edge] = reached[edge] = 1;
    const beyond = blocks(state, seat, next) ? 0 : longestWalkFrom(state, seat, vertices, next);
    onWalk[edge] = 0;
    longest = Math.max(longest, 1 + beyond);
  }
  return longest;
}

/**
 * A walk from the middle of a stretch could be made longer, so only ends, forks and blocks are tried.
 * A fork is met by three roads, and counts for the first of them.
 */
function isTerminus(state: State, seat: Seat, vertex: Vertex, road: number): boolean {
  const meeting = roadsAt(state, seat, vertex);
  if (meeting === 3) return vertex.edges[0] === road;
  return meeting === 1 || blocks(state, seat, vertex.id);
}

/** The most edges in a walk along a seat's roads that repeats no edge and passes no opponent's building. */
export function measureRoad(state: State, seat: Seat): number {
  const { vertices, edges } = geometryOf(state);
  const { roads } = state.players[seat];
  let longest = 0;
  reached.fill(0);
  for (const road of roads) {
    const { start, end } = edges[road];
    if (isTerminus(state, seat, vertices[start], road))
      longest = Math.max(longest, longestWalkFrom(state, seat, vertices, start));
    if (isTerminus(state, seat, vertices[end], road))
      longest = Math.max(longest, longestWalkFrom(state, seat, vertices, end));
  }
  // That leaves out only plain rings, which may be walked from anywhere.
  for (const road of roads) {
    if (!reached[road]) longest = Math.max(longest, longestWalkFrom(state, seat, vertices, edges[road].start));
  }
  return longest;
}

/** A seat's length just after it has built a road. If that road is a dead end, any new walk starts there. */
export function measureRoadAfter(state: State, seat: Seat, road: number): number {
  const { vertices, edges } = geometryOf(state);
  const { start, end } = edges[road];
  const tip = roadsAt(state, seat, vertices[start]) === 1 ? start : end;
  if (roadsAt(state, seat, vertices[tip]) > 1) return measureRoad(state, seat);
  return Math.max(state.players[seat].roadLength, longestWalkFrom(state, seat, vertices, tip));
}
