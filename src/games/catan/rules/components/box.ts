// What comes in the box for each size of board.
import type { BoardSize } from './geometry.ts';
import type { DevCard, Harbour, Terrain } from './names.ts';

export interface Box {
  tiles: readonly Terrain[];
  /** In the order in which the spiral lays them. */
  tokens: readonly number[];
  /** Hexes by id, anticlockwise and inward from the top left. */
  spiral: readonly number[];
  /** In their fixed order. */
  harbours: readonly Harbour[];
  deck: readonly DevCard[];
  /** Cards of each resource. */
  stock: number;
}

function pile<Name extends string>(counts: Record<Name, number>): Name[] {
  return (Object.keys(counts) as Name[]).flatMap((name) => Array<Name>(counts[name]).fill(name));
}

export const BOXES: Readonly<Record<BoardSize, Box>> = {
  base: {
    tiles: pile({ wood: 4, brick: 3, sheep: 4, wheat: 4, iron: 3, desert: 1 }),
    tokens: [5, 2, 6, 3, 8, 10, 9, 12, 11, 4, 8, 10, 9, 4, 5, 6, 3, 11],
    spiral: [0, 3, 7, 12, 16, 17, 18, 15, 11, 6, 2, 1, 4, 8, 13, 14, 10, 5, 9],
    harbours: ['3to1', 'wheat', 'iron', '3to1', 'sheep', '3to1', '3to1', 'brick', 'wood'],
    deck: pile({ knight: 14, roadBuilding: 2, yearOfPlenty: 2, monopoly: 2, victoryPoint: 5 }),
    stock: 19,
  },
  large: {
    tiles: pile({ wood: 6, brick: 5, sheep: 6, wheat: 6, iron: 5, desert: 2 }),
    tokens: [2, 5, 4, 6, 3, 9, 8, 11, 11, 10, 6, 3, 8, 4, 8, 10, 11, 12, 10, 5, 4, 9, 5, 9, 12, 3, 2, 6],
    spiral: [
      0, 3, 7, 12, 18, 23, 27, 28, 29, 26, 22, 17, 11, 6, 2, 1, 4, 8, 13, 19, 24, 25, 21, 16, 10, 5, 9, 14, 20, 15,
    ],
    harbours: ['3to1', 'sheep', '3to1', 'iron', '3to1', 'wheat', '3to1', 'sheep', 'wood', '3to1', 'brick'],
    deck: pile({ knight: 20, roadBuilding: 3, yearOfPlenty: 3, monopoly: 3, victoryPoint: 5 }),
    stock: 24,
  },
};

/** A pile less one copy of each of `taken` that it has. */
export function without<Item>(items: readonly Item[], taken: readonly Item[]): Item[] {
  const left = [...items];
  for (const item of taken) {
    const place = left.indexOf(item);
    if (place >= 0) left.splice(place, 1);
  }
  return left;
}
