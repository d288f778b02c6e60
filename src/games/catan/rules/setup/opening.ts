// The two rounds of free placements.
import type { Seat } from 'turnhall/sdk';
import { checkEmptyEdge, checkRoom } from '../building/building.ts';
import { place } from '../building/pieces.ts';
import { RESOURCES } from '../components/names.ts';
import type { SetupItem } from '../directives/actions.ts';
import { edgeNamed, vertexNamed } from '../directives/coordinates.ts';
import type { Gain } from '../state/events.ts';
import type { Refusal } from '../state/refusals.ts';
import { geometryOf, type State } from '../state/state.ts';
import type { Log } from '../state/types.ts';
import { beginTurn } from '../turn/turn.ts';

/** Where a seat's set-up road may go: beside the settlement just placed. */
export function openingEdges(state: State, seat: Seat): number[] {
  const { settlements } = state.players[seat];
  return geometryOf(state).vertices[settlements[settlements.length - 1]].edges;
}

export function checkSetupBuild(state: State, seat: Seat, item: SetupItem): Refusal | undefined {
  const due = state.phase === 'setupRoad' ? 'road' : 'settlement';
  if (item.name !== due) return { code: 'wrongPiece', due };
  if (item.name === 'settlement') return checkRoom(state, item);
  const refusal = checkEmptyEdge(state, item);
  if (refusal || openingEdges(state, seat).includes(edgeNamed(geometryOf(state), item))) return refusal;
  return { code: 'roadAwayFromSettlement' };
}

function takeStartingCards(state: State, seat: Seat, vertex: number, log: Log): void {
  const gains: Gain[] = [];
  for (const hex of geometryOf(state).vertices[vertex].hexes) {
    const kind = state.island.kinds[hex];
    if (kind < 0) continue;
    state.bank[kind]--;
    state.players[seat].hand[kind]++;
    gains.push({ seat, hex, resource: RESOURCES[kind], count: 1 });
  }
  log?.announce({ type: 'startingCards', seat, gains });
}

/** Seats place in order, and then in reverse order. */
function passPlacement(state: State, log: Log): void {
  const seats = state.players.length;
  const placed = state.players.reduce((sum, player) => sum + player.roads.length, 0);
  if (placed === 2 * seats) {
    beginTurn(state, 0, log);
    return;
  }
  state.active = state.mover = placed < seats ? placed : 2 * seats - 1 - placed;
  state.phase = 'setupSettlement';
}

export function setupBuild(state: State, seat: Seat, item: SetupItem, log: Log): void {
  const geometry = geometryOf(state);
  const at = item.name === 'road' ? edgeNamed(geometry, item) : vertexNamed(geometry, item);
  place(state, seat, item.name, at);
  log?.announce({ type: 'built', seat, piece: item.name, at, free: true });
  if (item.name === 'road') {
    passPlacement(state, log);
    return;
  }
  if (state.players[seat].settlements.length === 2) takeStartingCards(state, seat, at, log);
  state.phase = 'setupRoad';
}
