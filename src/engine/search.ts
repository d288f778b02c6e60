import { type Bot, randomAction } from './bot.ts';
import { cloneState } from './defaults.ts';
import type { Game, GameTypes, Result, Seat } from './game.ts';
import type { Random } from './random.ts';

const PLAYOUT_LIMIT = 2000;

export interface Playout {
  /** Null if the match was still running at the limit. */
  result: Result | null;
  steps: number;
}

/** Plays a state on at random, in place. */
export function playOut<T extends GameTypes>(
  game: Game<T>,
  state: T['state'],
  random: Random,
  limit = PLAYOUT_LIMIT,
): Playout {
  const effects = { chance: random, log: null };
  let steps = 0;
  for (; steps < limit; steps++) {
    const [decision] = game.decisions(state);
    if (!decision) break;
    const choices = game.choices(state, decision.seat);
    game.apply(state, decision.seat, randomAction(game, choices, random), effects);
  }
  return { result: game.result(state), steps };
}

function worth(result: Result | null, seat: Seat): number {
  if (!result || result.winners.length === 0) return 0.5;
  return result.winners.includes(seat) ? 1 : 0;
}

/**
 * Plays any game: it imagines states that agree with what its seat knows, and plays each action out at
 * random in each of them, until it has applied about `steps` actions.
 */
export function searchBot<T extends GameTypes>(steps: number): Bot<T> {
  return {
    decide(input) {
      const { game, seat, random } = input;
      const actions = random.shuffle([...game.listActions(input.choices, random)]);
      const totals = actions.map(() => 0);
      let spent = 0;
      while (actions.length > 1 && spent < steps && !input.timeUp()) {
        const world = game.imagine(input.view, input.events, seat, random);
        actions.forEach((action, index) => {
          const state = cloneState(game, world);
          game.apply(state, seat, action, { chance: random, log: null });
          const playout = playOut(game, state, random);
          totals[index] += worth(playout.result, seat);
          spent += playout.steps + 1;
        });
      }
      return actions[totals.indexOf(Math.max(...totals))];
    },
  };
}
