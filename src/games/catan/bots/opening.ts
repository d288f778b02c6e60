import type { Action } from '../rules/actions.ts';
import { choices } from '../rules/choices.ts';
import type { State } from '../rules/state.ts';
import type { Judge } from './evaluation/judge.ts';
import { after, best, ranked } from './trial.ts';

/** The mover's set-up placements, from the one that makes it strongest at once. */
export function rankedPlacements(judge: Judge, state: State): Action[] {
  const seat = state.mover;
  return ranked(choices(state, seat)?.actions ?? [], (action) => judge.strength(after(state, seat, [action]), seat));
}

function playOutSetup(judge: Judge, start: State): State {
  let state = start;
  while (state.turn === 0) state = after(state, state.mover, rankedPlacements(judge, state).slice(0, 1));
  return state;
}

/** Tries the likeliest placements, and has everybody finish the set-up after each to see what will be left. */
export function choosePlacement(judge: Judge, state: State, tried: number): Action {
  const seat = state.mover;
  const placements = rankedPlacements(judge, state).slice(0, tried);
  return best(placements, (action) => {
    const ready = playOutSetup(judge, after(state, seat, [action]));
    // The judge takes the active player to have moved already.
    ready.active = ready.players.length - 1;
    return judge.chance(ready, seat);
  });
}
