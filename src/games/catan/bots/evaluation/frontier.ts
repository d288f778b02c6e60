// Where a seat could settle next.
import type { Seat } from 'turnhall/sdk';
import { hasRoom } from '../../rules/building/spots.ts';
import { type Counts, kindOf, total } from '../../rules/components/cards.ts';
import { GEOMETRY, NOWHERE, type Vertex } from '../../rules/components/geometry.ts';
import { pips } from '../../rules/components/names.ts';
import { geometryOf, NOBODY, type State } from '../../rules/state/state.ts';

const FARTHEST = 3;

export interface Frontier {
  /** By the number of new roads allowed: the worth of the best site, and how many sites there are. */
  best: number[];
  sites: number[];
  /** The two best sites, each worth less for every road that it needs. */
  first: number;
  second: number;
}

/** A vertex's pips, counting for more if the seat lacks the resource, and what its harbour would save. */
export function siteWorth(state: State, seat: Seat, income: Counts, vertex: Vertex): number {
  const { kinds, numbers, harbours } = state.island;
  let worth = 0;
  for (const hex of vertex.hexes) {
    if (kinds[hex] >= 0) worth += pips(numbers[hex]) * (0.75 + 2 / (3 + income[kinds[hex]]));
  }
  if (vertex.harbour === NOWHERE) return worth;
  const { rates } = state.players[seat];
  const harbour = harbours[vertex.harbour];
  if (harbour === '3to1') return rates.includes(4) ? worth + 0.1 * total(income) : worth;
  return rates[kindOf(harbour)] > 2 ? worth + 0.35 * income[kindOf(harbour)] : worth;
}

function isContested(state: State, seat: Seat, { edges }: Vertex): boolean {
  for (const edge of edges) {
    if (state.edgeOwners[edge] !== NOBODY && state.edgeOwners[edge] !== seat) return true;
  }
  return false;
}

// Scratch space for a breadth-first walk. A distance is stored plus one, so that 0 means unseen.
const distances = new Uint8Array(GEOMETRY.large.vertices.length);
const queue = new Uint8Array(GEOMETRY.large.vertices.length);
let queued = 0;

function reach(state: State, seat: Seat, vertex: number, distance: number): void {
  const owner = state.vertexOwners[vertex];
  if (distances[vertex] > 0 || (owner !== NOBODY && owner !== seat)) return;
  distances[vertex] = distance + 1;
  queue[queued++] = vertex;
}

function noteSite(frontier: Frontier, worth: number, distance: number): void {
  for (let roads = distance; roads <= FARTHEST; roads++) {
    frontier.best[roads] = Math.max(frontier.best[roads], worth);
    frontier.sites[roads]++;
  }
  const prospect = (worth + 3) / (1 + 0.6 * distance);
  frontier.second = Math.max(frontier.second, Math.min(frontier.first, prospect));
  frontier.first = Math.max(frontier.first, prospect);
}

export function frontierOf(state: State, seat: Seat, income: Counts): Frontier {
  const { vertices, edges } = geometryOf(state);
  const { roads, settlements } = state.players[seat];
  const frontier: Frontier = { best: [0, 0, 0, 0], sites: [0, 0, 0, 0], first: 0, second: 0 };
  distances.fill(0);
  queued = 0;
  for (const road of roads) {
    reach(state, seat, edges[road].start, 0);
    reach(state, seat, edges[road].end, 0);
  }
  for (const vertex of settlements) reach(state, seat, vertex, 0);

  for (let next = 0; next < queued; next++) {
    const vertex = vertices[queue[next]];
    const distance = distances[vertex.id] - 1;
    if (hasRoom(state, vertex)) {
      const share = isContested(state, seat, vertex) ? 0.6 : 1;
      noteSite(frontier, share * siteWorth(state, seat, income, vertex), distance);
    }
    if (distance === FARTHEST) continue;
    for (let side = 0; side < vertex.edges.length; side++) {
      if (state.edgeOwners[vertex.edges[side]] === NOBODY) reach(state, seat, vertex.neighbours[side], distance + 1);
    }
  }
  return frontier;
}
