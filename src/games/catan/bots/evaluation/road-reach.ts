// How long a seat's road could become.
import type { Seat } from 'turnhall/sdk';
import { GEOMETRY, type Vertex } from '../../rules/components/geometry.ts';
import { PIECE_LIMITS } from '../../rules/components/names.ts';
import { blocks, longestWalkFrom } from '../../rules/scoring/longest-road.ts';
import { geometryOf, NOBODY, type State } from '../../rules/state/state.ts';

const MOST_NEW_ROADS = 3;

// Scratch space by vertex: which connected group of the seat's roads touches it (0 for none), and the longest walk from it.
const groups = new Uint8Array(GEOMETRY.large.vertices.length);
const walks = new Uint8Array(GEOMETRY.large.vertices.length);

/** Marks a group, and collects its vertices from which a new road could start. */
function makeGeometry(state: State, seat: Seat, vertices: Vertex[], at: number, group: number, starts: number[]): void {
  if (groups[at] > 0 || blocks(state, seat, at)) return;
  groups[at] = group;
  const { edges, neighbours } = vertices[at];
  let open = false;
  for (let side = 0; side < edges.length; side++) {
    const owner = state.edgeOwners[edges[side]];
    if (owner === seat) makeGeometry(state, seat, vertices, neighbours[side], group, starts);
    else if (owner === NOBODY) open = true;
  }
  if (!open) return;
  starts.push(at);
  walks[at] = longestWalkFrom(state, seat, vertices, at);
}

/** By the number of new roads, the length reached by laying them in one run, which may join two groups. */
export function roadReach(state: State, seat: Seat): number[] {
  const { vertices, edges } = geometryOf(state);
  const { roads, roadLength } = state.players[seat];
  const allowed = Math.min(MOST_NEW_ROADS, PIECE_LIMITS.road - roads.length);
  const reach = [roadLength, roadLength, roadLength, roadLength];
  const starts: number[] = [];
  groups.fill(0);
  for (let index = 0; index < roads.length; index++) {
    makeGeometry(state, seat, vertices, edges[roads[index]].start, index + 1, starts);
    makeGeometry(state, seat, vertices, edges[roads[index]].end, index + 1, starts);
  }

  const lay = (start: number, from: number, at: number, laid: number): void => {
    const { edges: sides, neighbours } = vertices[at];
    for (let side = 0; side < sides.length; side++) {
      const next = neighbours[side];
      if (next === from || state.edgeOwners[sides[side]] !== NOBODY) continue;
      const joined = groups[next] > 0 && groups[next] !== groups[start] ? walks[next] : 0;
      reach[laid] = Math.max(reach[laid], walks[start] + laid + joined);
      if (laid < allowed && groups[next] === 0 && !blocks(state, seat, next)) lay(start, at, next, laid + 1);
    }
  };
  if (allowed > 0) for (const start of starts) lay(start, start, start, 1);
  for (let laid = 2; laid <= MOST_NEW_ROADS; laid++) reach[laid] = Math.max(reach[laid], reach[laid - 1]);
  return reach;
}
