import type { Seat } from 'turnhall/sdk';
import { GEOMETRY, type Vertex } from './geometry.ts';
import { geometryOf, NOBODY, type State } from './state.ts';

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

function longestWalkFrom(
  state: State,
  seat: Seat,
  vertices: Vertex[],
  from: number,
): number {
  const { edges, neighbours } = vertices[from];
  let longest = 0;
  for (let side = 0; side < edges.length; side++) {
    const edge = edges[side];
    if (state.edgeOwners[edge] !== seat || onWalk[edge]) continue;
    const next = neighbours[side];
    onWalk[edge] = reached[edge] = 1;
    const beyond = blocks(state, seat, next)
      ? 0
      : longestWalkFrom(state, seat, vertices, next);
    onWalk[edge] = 0;
    longest = Math.max(longest, 1 + beyond);
  }
  return longest;
}

/** The most edges in a walk along a seat's roads that repeats no edge and passes no opponent's building. */
export function measureRoad(state: State, seat: Seat): number {
  const { vertices, edges } = geometryOf(state);
  const { roads } = state.players[seat];
  let longest = 0;
  reached.fill(0);
  // A walk from the middle of a stretch could be made longer, so only ends, forks and blocks are tried.
  for (const vertex of vertices) {
    const meeting = roadsAt(state, seat, vertex);
    if (
      meeting % 2 === 1 ||
      (meeting === 2 && blocks(state, seat, vertex.id))
    ) {
      longest = Math.max(
        longest,
        longestWalkFrom(state, seat, vertices, vertex.id),
      );
    }
  }
  // That leaves out only plain rings, which may be walked from anywhere.
  for (const road of roads) {
    if (!reached[road])
      longest = Math.max(
        longest,
        longestWalkFrom(state, seat, vertices, edges[road].start),
      );
  }
  return longest;
}
