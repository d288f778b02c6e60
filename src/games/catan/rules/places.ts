// From the coordinates in a directive to the ids of the geometry.
import type { Action, AtEdge, AtHex, AtVertex } from './actions.ts';
import type { Choices } from './choice-types.ts';
import { edgeAt, type Geometry, hexAt, hexCentredOn, NOWHERE, vertexAt } from './geometry.ts';
import type { Piece } from './names.ts';

export function edgeNamed(geometry: Geometry, at: AtEdge): number {
  return edgeAt(geometry, at.startX, at.startY, at.endX, at.endY);
}

export function vertexNamed(geometry: Geometry, at: AtVertex): number {
  return vertexAt(geometry, at.x, at.y);
}

export function namesHex(at: AtHex): boolean {
  return at.newRow !== undefined || at.newRobberX !== undefined;
}

export function hexNamed(geometry: Geometry, at: AtHex): number {
  return at.newRow === undefined
    ? hexCentredOn(geometry, at.newRobberX ?? NOWHERE, at.newRobberY ?? NOWHERE)
    : hexAt(geometry, at.newRow, at.newCell ?? NOWHERE);
}

/** What an action puts on the board, and on which edge, vertex or hex. */
export interface Placement {
  piece: Piece | 'robber';
  at: number;
}

export function placementOf(geometry: Geometry, action: Action): Placement | null {
  if (action.type === 'moveRobber') return { piece: 'robber', at: hexNamed(geometry, action) };
  if (action.type !== 'build' && action.type !== 'setupBuild') return null;
  const { item } = action;
  return {
    piece: 'name' in item ? item.name : item.type,
    at: 'x' in item ? vertexNamed(geometry, item) : edgeNamed(geometry, item),
  };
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
