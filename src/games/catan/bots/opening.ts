import type { Action } from '../rules/directives/actions.ts';
import { choices } from '../rules/play/choices.ts';
import type { State } from '../rules/state/state.ts';
import type { Evaluator } from './evaluation/evaluator.ts';
import { after, best, ranked } from './search-helpers.ts';

/** The mover's set-up placements, from the one that makes it strongest at once. */
export function rankedPlacements(evaluator: Evaluator, state: State): Action[] {
  const seat = state.mover;
  return ranked(choices(state, seat)?.actions ?? [], (action) =>
    evaluator.strength(after(state, seat, [action]), seat),
  );
}

function playOutSetup(evaluator: Evaluator, start: State): State {
  let state = start;
  while (state.turn === 0) state = after(state, state.mover, rankedPlacements(evaluator, state).slice(0, 1));
  return state;
}

/** Tries the likeliest placements, and has everybody finish the set-up after each to see what will be left. */
export function choosePlacement(evaluator: Evaluator, state: State, tried: number): Action {
  const seat = state.mover;
  const placements = rankedPlacements(evaluator, state).slice(0, tried);
  return best(placements, (action) => {
    const ready = playOutSetup(evaluator, after(state, seat, [action]));
    // The evaluator takes the active player to have moved already.
    ready.active = ready.players.length - 1;
    return evaluator.chance(ready, seat);
  });
}
