// From the coordinates in a directive to the ids of the geometry.

import { edgeAt, type Geometry, hexAt, hexCentredOn, NOWHERE, vertexAt } from '../components/geometry.ts';
import type { Piece } from '../components/names.ts';
import type { Action, AtEdge, AtHex, AtVertex, BuildItem, SetupItem } from './actions.ts';
import type { Choices } from './choice-types.ts';

export function edgeNamed(geometry: Geometry, at: AtEdge): number {
  return edgeAt(geometry, at.startX, at.startY, at.endX, at.endY);
}

export function vertexNamed(geometry: Geometry, at: AtVertex): number {
  return vertexAt(geometry, at.x, at.y);
}

export function namesHex(at: AtHex): boolean {
  return at.newRow !== undefined || at.newRobberX !== undefined;
}

/** The parser cannot turn a centre into a row and cell, because that depends on the size of the board. */
export function hexNamed(geometry: Geometry, at: AtHex): number {
  return at.newRow === undefined
    ? hexCentredOn(geometry, at.newRobberX ?? NOWHERE, at.newRobberY ?? NOWHERE)
    : hexAt(geometry, at.newRow, at.newCell ?? NOWHERE);
}

export function hexNamesDisagree(geometry: Geometry, at: AtHex): boolean {
  return at.newRobberX !== undefined && hexNamed(geometry, { ...at, newRow: undefined }) !== hexNamed(geometry, at);
}

/** What an action puts on the board, and on which edge, vertex or hex. */
export interface Placement {
  piece: Piece | 'robber';
  at: number;
}

export function itemPlacement(geometry: Geometry, item: BuildItem | SetupItem): Placement & { piece: Piece } {
  const at = 'x' in item ? vertexNamed(geometry, item) : edgeNamed(geometry, item);
  return { piece: 'name' in item ? item.name : item.type, at };
}

export function placementOf(geometry: Geometry, action: Action): Placement | null {
  if (action.type === 'moveRobber') return { piece: 'robber', at: hexNamed(geometry, action) };
  return action.type === 'build' || action.type === 'setupBuild' ? itemPlacement(geometry, action.item) : null;
}

/** For each piece, the legal places by id, each with the action that puts it there. */
export type Spots = Record<Placement['piece'], Map<number, Action>>;

export function legalSpots(geometry: Geometry, choices: Choices | null): Spots {
  const spots: Spots = { road: new Map(), settlement: new Map(), city: new Map(), robber: new Map() };
  for (const action of choices?.actions ?? []) {
    const placement = placementOf(geometry, action);
    if (placement) spots[placement.piece].set(placement.at, action);
  }
  return spots;
}
