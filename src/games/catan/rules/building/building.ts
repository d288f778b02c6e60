import type { Seat } from 'turnhall/sdk';
import { COSTS, transfer } from '../components/cards.ts';
import { NOWHERE } from '../components/geometry.ts';
import type { Piece } from '../components/names.ts';
import type { AtEdge, AtVertex, BuildItem } from '../directives/actions.ts';
import { edgeNamed, vertexNamed } from '../directives/coordinates.ts';
import { settleAward } from '../scoring/awards.ts';
import { roadsAt } from '../scoring/longest-road.ts';
import { checkHolds } from '../state/hands.ts';
import type { Refusal } from '../state/refusals.ts';
import { geometryOf, NOBODY, type State } from '../state/state.ts';
import type { Log } from '../state/types.ts';
import type { Obstacle } from '../state/view-schema.ts';
import { resumeTurn } from '../turn/turn.ts';
import { hasPieceLeft, place } from './pieces.ts';
import { connects, hasRoom, spotsFor } from './spots.ts';

export function checkEmptyEdge(state: State, at: AtEdge): Refusal | undefined {
  const edge = edgeNamed(geometryOf(state), at);
  if (edge === NOWHERE) return { code: 'noSuchEdge' };
  if (state.edgeOwners[edge] !== NOBODY) return { code: 'edgeTaken' };
}

export function checkRoom(state: State, at: AtVertex): Refusal | undefined {
  const geometry = geometryOf(state);
  const vertex = vertexNamed(geometry, at);
  if (vertex === NOWHERE) return { code: 'noSuchVertex', x: at.x, y: at.y };
  if (state.vertexOwners[vertex] !== NOBODY) return { code: 'vertexTaken' };
  if (!hasRoom(state, geometry.vertices[vertex])) return { code: 'tooClose' };
}

function checkSpot(state: State, seat: Seat, item: BuildItem): Refusal | undefined {
  const geometry = geometryOf(state);
  if (item.type === 'road') {
    const refusal = checkEmptyEdge(state, item);
    if (refusal || connects(state, seat, geometry.edges[edgeNamed(geometry, item)])) return refusal;
    return { code: 'roadUnconnected' };
  }
  const vertex = vertexNamed(geometry, item);
  if (item.type === 'settlement') {
    const refusal = checkRoom(state, item);
    if (refusal || roadsAt(state, seat, geometry.vertices[vertex]) > 0) return refusal;
    return { code: 'settlementUnconnected' };
  }
  if (vertex === NOWHERE) return { code: 'noSuchVertex', x: item.x, y: item.y };
  if (!state.players[seat].settlements.includes(vertex)) return { code: 'noSettlementThere' };
}

/** Whether a seat has the piece and the cards, wherever it is to go. */
export function checkMeans(state: State, seat: Seat, piece: Piece): Obstacle | undefined {
  const player = state.players[seat];
  if (state.phase === 'freeRoads') return piece === 'road' ? undefined : { code: 'notNow', phase: state.phase };
  if (!hasPieceLeft(player, piece)) return { code: 'noPieceLeft', piece };
  return checkHolds(player, COSTS[piece]);
}

export function checkBuild(state: State, seat: Seat, item: BuildItem): Refusal | undefined {
  return checkSpot(state, seat, item) ?? checkMeans(state, seat, item.type);
}

/** Why a seat could not take a road for nothing. */
export function checkFreeRoad(state: State, seat: Seat): Obstacle | undefined {
  if (!hasPieceLeft(state.players[seat], 'road')) return { code: 'noPieceLeft', piece: 'road' };
  if (spotsFor(state, seat, 'road').length === 0) return { code: 'noSpot', piece: 'road' };
}

export function build(state: State, seat: Seat, item: BuildItem, log: Log): void {
  const geometry = geometryOf(state);
  const piece = item.type;
  const at = item.type === 'road' ? edgeNamed(geometry, item) : vertexNamed(geometry, item);
  const free = state.phase === 'freeRoads';
  if (!free) transfer(state.players[seat].hand, state.bank, COSTS[piece]);
  place(state, seat, piece, at);
  log?.announce({ type: 'built', seat, piece, at, free });
  settleAward(state, 'longestRoad', log);
  if (!free) return;
  state.freeRoads = checkFreeRoad(state, seat) ? 0 : state.freeRoads - 1;
  if (state.freeRoads === 0) resumeTurn(state);
}
