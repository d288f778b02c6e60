import { BASES, FORTS, MAP, TERRITORIES } from './map.ts';
import { TERRITORIES_PER_RECRUIT } from './numbers.ts';
import type { Board, Moved, Options, Recruited, Recruits, Side } from './types.ts';

export function opponentOf(side: Side): Side {
  return side === 0 ? 1 : 0;
}

export function copyBoard(board: Board): Board {
  return { owners: board.owners.slice(), units: board.units.slice() };
}

export function landOf(board: Board, side: Side): number[] {
  return TERRITORIES.filter((id) => board.owners[id] === side);
}

/** Whether a move by this side into the territory is a battle. */
export function isHostile(board: Board, side: Side, id: number): boolean {
  return board.owners[id] !== null && board.owners[id] !== side;
}

export function isFortified(options: Options, id: number): boolean {
  return options.fortifiedBase && MAP[id].kind === 'base';
}

/** What a side would gain if its turn ended now. */
export function recruitsOf(board: Board, side: Side): Recruits {
  const territories = landOf(board, side).length;
  const forts = FORTS.filter((id) => board.owners[id] === side);
  const atBase = 1 + Math.floor(territories / TERRITORIES_PER_RECRUIT) + forts.length;
  return { territories, forts, atBase };
}

/** Takes a move or a recruitment back off a board, to show or study what came before it. */
export function rewind(board: Board, event: Moved | Recruited): void {
  if (event.type === 'moved') {
    board.units[event.from] = event.units + 1;
    board.units[event.to] = event.found.units;
    board.owners[event.to] = event.found.owner;
    return;
  }
  board.units[BASES[event.seat]] -= event.atBase;
  for (const fort of event.forts) board.units[fort]--;
}
