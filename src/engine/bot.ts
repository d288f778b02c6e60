import type { Game, GameTypes } from './game.ts';
import type { Random } from './random.ts';

export type { Bot, BotInput, Remarks } from './game.ts';

const OPTIONAL_ACTION_RATE = 0.03;

/** What the `random` level plays. */
export function randomAction<T extends GameTypes>(game: Game<T>, choices: T['choices'], random: Random): T['action'] {
  if (game.optionalActions && random.float() < OPTIONAL_ACTION_RATE) {
    const optional = game.optionalActions(choices, random);
    if (optional.length > 0) return random.pick(optional);
  }
  return game.pickAction ? game.pickAction(choices, random) : random.pick(game.listActions(choices, random));
}
