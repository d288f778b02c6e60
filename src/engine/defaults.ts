import type { Game, GameTypes } from './game.ts';

/** A copy of a state, by the game's own `clone` if it has one. */
export function cloneState<T extends GameTypes>(game: Game<T>, state: T['state']): T['state'] {
  return game.clone ? game.clone(state) : structuredClone(state);
}
