// Dice that only their owner sees. In a view, a hidden die is null.
import type { Seat, Viewer } from '../game.ts';
import type { Random } from '../random.ts';

/** For `view`: each seat's dice, with the faces hidden from everybody but that seat. */
export function hideDice(dice: readonly (readonly number[])[], viewer: Viewer): (number | null)[][] {
  return dice.map((own, seat: Seat) => own.map((face) => (viewer === seat || viewer === 'all' ? face : null)));
}

/** For `imagine`: the same dice, with a random face for each hidden one. */
export function imagineDice(seen: readonly (readonly (number | null)[])[], random: Random): number[][] {
  return seen.map((own) => own.map((face) => face ?? random.die()));
}
