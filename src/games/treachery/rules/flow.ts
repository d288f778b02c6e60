// Runs the stack of steps: who is asked, what they may answer, and what follows.
import type { Decision, Random, Seat } from 'turnhall/sdk';
import type { Faction } from '../data/index.ts';
import type { Action, Choices, Frame, State, Verdict } from '../types/index.ts';
import { flipLoneAdvisors } from './advisors.ts';
import { applyFree, checkFree, freeChoices, isFree } from './free-actions.ts';
import { countOf, remove } from './lists.ts';
import { randomAnswers } from './random/answers.ts';
import { ruleOf } from './rulebook.ts';
import { askAgain, current, type Fx, type Handler, PASS, type StepRule } from './steps.ts';

type AskingRule = Extract<StepRule, { answers: unknown }>;

/** Play only ever stops at a step that asks somebody. */
function askingRule(frame: Frame): AskingRule {
  return ruleOf(frame.step) as AskingRule;
}

function updateWaiting(game: State, frame: Frame, rule: AskingRule, fx: Fx): void {
  if (rule.who) {
    const faction = rule.who(game, frame.step);
    frame.waiting = faction ? [faction] : [];
  } else if (frame.number === 0) {
    frame.waiting = rule.open(game, frame.step, fx);
  } else if (rule.undecided) {
    const undecided = rule.undecided(game);
    frame.waiting = frame.waiting.filter((faction) => undecided.includes(faction));
    for (const faction of undecided) askAgain(game, faction);
  }
}

/** Plays on until somebody must decide, or the game is over. */
export function advance(game: State, fx: Fx): void {
  while (game.steps.length > 0) {
    const frame = current(game);
    if (game.options.advanced && frame.number === 0) flipLoneAdvisors(game, fx);
    const rule = ruleOf(frame.step);
    if (rule.run) {
      game.steps.pop();
      rule.run(game, frame.step, fx);
      continue;
    }
    updateWaiting(game, frame, rule, fx);
    if (frame.waiting.length > 0) {
      if (frame.number > 0) return;
      frame.number = ++game.stepsOpened;
      for (const faction of game.factions) game.players[faction].optionalTaken = 0;
      return;
    }
    game.steps.pop();
    if (rule.who) rule.otherwise?.(game, frame.step, fx);
    else rule.end?.(game, frame.step, fx);
  }
}

/** Asking anew makes a new decision within the same step, so it renews no deadline. Holding a pause starts one. */
export function decisions(game: State): Decision[] {
  if (game.victory) return [];
  const frame = current(game);
  const rule = askingRule(frame);
  const manner = rule.manner;
  const { kind } = frame.step;
  const name = `${kind}-${frame.number}`;
  const open: Decision[] = [];
  for (let seat = 0; seat < game.seats; seat++) {
    const faction = game.factions[seat];
    if (!frame.waiting.includes(faction)) continue;
    const held = frame.held.includes(faction);
    const again = countOf(frame.askedAgain, faction);
    const step = held ? `${name}-held` : name;
    const window = manner === 'pause' && !held;
    open.push({
      seat,
      id: again > 0 ? `${step}-${again}` : step,
      kind,
      hidden: manner !== undefined,
      window,
      step,
      seconds: rule.seconds ?? 60,
    });
  }
  return open;
}

export function choices(game: State, seat: Seat): Choices | null {
  if (game.victory) return null;
  const me = game.factions[seat];
  const frame = current(game);
  const ask = frame.waiting.includes(me) ? askingRule(frame).choices(game, me, frame.step) : null;
  return { ask, free: freeChoices(game, me) };
}

function answerTo(frame: Frame, action: Action): Handler<Action['type']> | undefined {
  return askingRule(frame).answers[action.type] as Handler<Action['type']> | undefined;
}

export function check(game: State, seat: Seat, action: Action): Verdict {
  const me = game.factions[seat];
  if (isFree(action)) return checkFree(game, me, action);
  const frame = current(game);
  if (!frame.waiting.includes(me)) return { code: 'notAsked', step: frame.step.kind };
  const handler = answerTo(frame, action);
  return handler ? handler.check?.(game, me, action, frame.step) : { code: 'wrongAnswer', step: frame.step.kind };
}

function answer(game: State, me: Faction, action: Action, fx: Fx): void {
  const frame = current(game);
  remove(frame.waiting, me);
  if (askingRule(frame).who) game.steps.pop();
  answerTo(frame, action)?.apply(game, me, action, fx, frame.step);
}

export function apply(game: State, seat: Seat, action: Action, fx: Fx): void {
  const me = game.factions[seat];
  if (isFree(action)) applyFree(game, me, action, fx);
  else answer(game, me, action, fx);
  advance(game, fx);
}

export function fallback(game: State, seat: Seat, random: Random): Action {
  const frame = current(game);
  const [rule, me] = [askingRule(frame), game.factions[seat]];
  if (rule.randomFallback) return random.pick(randomAnswers(rule.choices(game, me, frame.step), random));
  return rule.fallback?.(game, me, frame.step, random) ?? PASS;
}
