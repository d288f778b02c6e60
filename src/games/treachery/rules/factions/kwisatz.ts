// The Atreides' Kwisatz Haderach, in the advanced game.
import { type Faction, KWISATZ, KWISATZ_RULES, type Territory } from '../../data/index.ts';
import type { Board, State } from '../../types/index.ts';
import { isBlocked } from '../karama.ts';
import { mayFightIn } from '../leaders.ts';
import type { Fx } from '../steps.ts';

function kwisatzIsAwake(board: Board): boolean {
  return board.options.advanced && board.atreidesLosses >= KWISATZ_RULES.lossesNeeded;
}

/** Whether a faction could add it to a plan in a territory, or in a new one (null). */
export function hasKwisatz(board: Board, faction: Faction, territory: Territory | null): boolean {
  return (
    faction === 'atreides' &&
    kwisatzIsAwake(board) &&
    mayFightIn(board, KWISATZ, territory) &&
    !isBlocked(board, 'kwisatzHaderach')
  );
}

export function announcingKwisatz(game: State, fx: Fx, takeLosses: () => void): void {
  const awake = kwisatzIsAwake(game);
  takeLosses();
  if (!awake && kwisatzIsAwake(game)) fx.log?.announce({ type: 'kwisatzAwakened' });
}
