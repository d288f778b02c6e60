// The small game that all three servers run: lay a secret card on a cell, and draw another. It never ends.
export const CELLS = 72;
export const HAND = 7;
const DECK = 90;

export interface Cell {
  owner: number;
  card: number;
  layers: number;
}

export interface Tiles {
  cells: Cell[];
  hands: number[][];
  deck: number[];
  scores: number[];
  turn: number;
}

export interface Lay {
  slot: number;
  cell: number;
}

export function deal(shuffle: (cards: number[]) => number[]): Tiles {
  const deck = shuffle(Array.from({ length: DECK }, (_, card) => card + 100));
  const cells = Array.from({ length: CELLS }, () => ({ owner: -1, card: 100, layers: 0 }));
  return { cells, hands: [deck.splice(0, HAND), deck.splice(0, HAND)], deck, scores: [0, 0], turn: 0 };
}

export function isLegal(turn: number, seat: number, { slot, cell }: Lay): boolean {
  return turn % 2 === seat && slot >= 0 && slot < HAND && cell >= 0 && cell < CELLS;
}

export function lay(tiles: Tiles, seat: number, { slot, cell }: Lay): void {
  const card = tiles.hands[seat][slot];
  tiles.cells[cell] = { owner: seat, card, layers: tiles.cells[cell].layers + 1 };
  tiles.deck.push(card);
  tiles.hands[seat][slot] = tiles.deck.shift() ?? card;
  tiles.scores[seat] += card % 10;
  tiles.turn++;
}

export type TilesView = Omit<Tiles, 'hands' | 'deck'> & { hand: number[] | null };

export function viewOf({ cells, hands, scores, turn }: Tiles, seat: number | null): TilesView {
  return { cells, scores, turn, hand: seat === null ? null : hands[seat] };
}

export const layAt = (turn: number): Lay => ({ slot: turn % HAND, cell: (turn * 31) % CELLS });
