import { MAP } from './map.ts';
import type { Board } from './types.ts';

/** One side's connected land, seen from one of its territories. */
export interface Realm {
  /** Nearest first, starting with that territory. */
  land: number[];
  /** By territory id: the next step of the shortest march there. */
  toward: number[];
}

export function realmAround(board: Board, centre: number): Realm {
  const land = [centre];
  const toward = new Array<number>(board.owners.length).fill(0);
  toward[centre] = centre;
  for (const id of land) {
    for (const next of MAP[id].neighbours) {
      if (toward[next] !== 0 || board.owners[next] !== board.owners[centre]) continue;
      toward[next] = id;
      land.push(next);
    }
  }
  return { land, toward };
}

/** The territories that a march from `from` enters on its way to the realm's centre. */
export function marchToCentre({ toward }: Realm, from: number): number[] {
  const path: number[] = [];
  for (let id = from; toward[id] !== id; id = toward[id]) path.push(toward[id]);
  return path;
}

/** The units that are free to move. */
export function sparesIn(board: Board, { land }: Realm): number {
  let spares = 0;
  for (const id of land) spares += board.units[id] - 1;
  return spares;
}
