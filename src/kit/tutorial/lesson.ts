import { Journal } from '../../engine/events.ts';
import type { Game, GameTypes } from '../../engine/game.ts';
import { Match, type Move, type Picture } from '../../engine/match.ts';
import type { Tutorial, TutorialStep } from '../game-ui.ts';

export interface Lesson<T extends GameTypes> {
  picture: Picture<T>;
  events: readonly T['event'][];
}

/** The learner's picture once so many steps are done. Chance is fixed, so that number is a tutorial's whole state. */
export function lessonAt<T extends GameTypes>(
  game: Game<T>,
  { setup, seat, steps }: Tutorial<T>,
  done: number,
): Lesson<T> {
  const journal = new Journal<T['event']>();
  const match = Match.start(game, setup, journal);
  const moves = steps
    .slice(0, done)
    .flatMap(({ expects, replies = [] }): Move[] => (expects ? [{ seat, action: expects }, ...replies] : replies));
  for (const move of moves) match.apply(move.seat, match.check(move.seat, move.action), journal);
  return { picture: match.picture(seat), events: journal.seenBy(seat) };
}

/** Parsing puts keys in the schema's order and fills in defaults, so like actions are written alike. */
function isSameAction<T extends GameTypes>(game: Game<T>, one: T['action'], other: T['action']): boolean {
  const [first, second] = [one, other].map((action) => JSON.stringify(game.schemas.action.safeParse(action).data));
  return first === second;
}

/**
 * How many steps are done after the learner plays an action, or null if it is not the one that is due. Playing ahead
 * passes over steps that only explain.
 */
export function doneAfter<T extends GameTypes>(
  game: Game<T>,
  steps: readonly TutorialStep<T>[],
  done: number,
  action: T['action'],
): number | null {
  for (let index = done; index < steps.length; index++) {
    const { expects, replies } = steps[index];
    if (expects) return isSameAction(game, expects, action) ? index + 1 : null;
    if (replies) return null;
  }
  return null;
}
