import { Journal } from '../../engine/events.ts';
import type { Game, GameTypes } from '../../engine/game.ts';
import { Match, type Move, type Picture } from '../../engine/match.ts';
import type { Frame } from '../frame-types.ts';
import type { Tutorial, TutorialStep } from '../game-ui.ts';

export interface Lesson<T extends GameTypes> {
  picture: Picture<T>;
  events: readonly T['event'][];
  /** One for each move of the last step, ending with this picture. */
  frames: Frame<T>[];
}

/** The learner's picture once so many steps are done. Chance is fixed, so that number is a tutorial's whole state. */
export function lessonAt<T extends GameTypes>(
  game: Game<T>,
  { setup, seat, steps }: Tutorial<T>,
  done: number,
): Lesson<T> {
  const journal = new Journal<T['event']>();
  const match = Match.start(game, setup, journal);
  const frames: Frame<T>[] = [];
  const frameNow = (): Frame<T> => ({ ...structuredClone(match.picture(seat)), events: [...journal.seenBy(seat)] });
  for (const [step, { expects, replies = [] }] of steps.slice(0, done).entries()) {
    const moves: Move[] = expects ? [{ seat, action: expects }, ...replies] : replies;
    for (const move of moves) {
      match.apply(move.seat, match.check(move.seat, move.action), journal);
      if (step === done - 1) frames.push(frameNow());
    }
  }
  const { events, ...picture } = frames.at(-1) ?? frameNow();
  return { picture, events, frames };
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
