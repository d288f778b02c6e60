import type { Phrase } from '../i18n/phrase.ts';
import type { Decision, Game, GameTypes, Seat } from './game.ts';
import type { Random } from './random.ts';

/** All that a bot is given: what its seat knows, and nothing else. */
export interface BotInput<T extends GameTypes> {
  /** The rules, to try actions on imagined states. */
  readonly game: Game<T>;
  readonly seat: Seat;
  readonly decision: Decision;
  readonly view: T['view'];
  readonly choices: T['choices'];
  /** Within one simulated match this is one growing array, so work on it can be cached in a WeakMap. */
  readonly events: readonly T['event'][];
  readonly random: Random;
  /** True once a live table needs the answer. Never in a simulation, where budgets are counted in steps. */
  timeUp(): boolean;
}

/** A bot keeps nothing between decisions. It is asked whenever its seat has one, windows included. */
export interface Bot<T extends GameTypes = GameTypes> {
  /** Set by a bot that never reads `events`, so that a simulation need not record them. */
  ignoresEvents?: boolean;
  decide(input: BotInput<T>): T['action'];
}

/** What bots say in chat. They are handed an onlooker's knowledge, so no remark can give a secret away. */
export interface Remarks<T extends GameTypes> {
  /** Called for each bot's seat after an action, with its `fresh` events at the end of `events`. Mostly null. */
  after(input: {
    seat: Seat;
    view: T['view'];
    events: readonly T['event'][];
    fresh: readonly T['event'][];
    random: Random;
  }): Phrase | null;
}

const OPTIONAL_ACTION_RATE = 0.03;

/** What the `random` level plays. */
export function randomAction<T extends GameTypes>(game: Game<T>, choices: T['choices'], random: Random): T['action'] {
  if (game.optionalActions && random.float() < OPTIONAL_ACTION_RATE) {
    const optional = game.optionalActions(choices, random);
    if (optional.length > 0) return random.pick(optional);
  }
  return game.pickAction ? game.pickAction(choices, random) : random.pick(game.listActions(choices, random));
}
