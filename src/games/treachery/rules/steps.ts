import type { Effects, Random } from 'turnhall/sdk';
import type { Faction, Pause } from '../data/index.ts';
import type { Action, ActionOf, Ask, Frame, State, Step, StepOf, Treachery, Verdict } from '../types/index.ts';

export type Fx = Effects<Treachery>;

/** How one type of action is checked, and then applied. */
export interface Handler<Type extends Action['type'], Context = Step> {
  check?(game: State, me: Faction, action: ActionOf<Type>, step: Context): Verdict;
  apply(game: State, me: Faction, action: ActionOf<Type>, fx: Fx, step: Context): void;
}

export type Handlers<Context = Step> = {
  [Type in Action['type']]?: Handler<Type, Context>;
};

interface Asking<S> {
  run?: undefined;
  seconds?: number;
  choices(game: State, me: Faction, step: S): Ask;
  answers: Handlers<S>;
  /** The default is to pass. */
  fallback?(game: State, me: Faction, step: S, random: Random): Action;
  /** For a secret answer: a time-out is announced, so a fixed default would reveal the answer. */
  randomFallback?: boolean;
}

/** A step that asks nobody. */
interface Automatic<S> {
  run(game: State, step: S, fx: Fx): void;
  manner?: undefined;
}

/** A step that ends with one player's answer. */
interface Solo<S> extends Asking<S> {
  manner?: undefined;
  /** Asked anew after each free action, because a Karama may have taken the decision away. */
  who(game: State, step: S): Faction | null;
  otherwise?(game: State, step: S, fx: Fx): void;
}

/** A step in which several players decide at once. */
interface Together<S> extends Asking<S> {
  who?: undefined;
  /** A pause is a timed window. Both manners hide who is still undecided. */
  manner?: 'hidden' | 'pause';
  /** Carries out standing orders, and says who is asked. */
  open(game: State, step: S, fx: Fx): Faction[];
  /** For a step in which an answer can be taken back: who is undecided now. */
  undecided?(game: State): Faction[];
  end?(game: State, step: S, fx: Fx): void;
}

export type StepRule<S = Step> = Automatic<S> | Solo<S> | Together<S>;
export type StepRules<Kind extends Step['kind']> = {
  [K in Kind]: StepRule<StepOf<K>>;
};

export const PASS: Action = { type: 'pass' };
export const NOTHING: Handler<'pass', unknown> = { apply: (): void => {} };

/** How many optional actions that cost no card one player may take in one step. */
export const OPTIONAL_LIMIT = 12;

/** Puts steps on the stack, to happen in the order given and before anything already there. */
export function next(game: State, ...steps: Step[]): void {
  for (let index = steps.length - 1; index >= 0; index--) {
    game.steps.push({ step: steps[index], number: 0, waiting: [], held: [], askedAgain: [] });
  }
}

export function pause(before: Pause): Step {
  return { kind: 'pause', before };
}

export function current(game: State): Frame {
  return game.steps[game.steps.length - 1];
}

export function inPause(game: State, before: Pause): boolean {
  const { step } = current(game);
  return step.kind === 'pause' && step.before === before;
}

/** Gives a faction a new decision within the current step. */
export function askAgain(game: State, faction: Faction): void {
  const frame = current(game);
  if (frame.waiting.includes(faction)) return;
  frame.waiting.push(faction);
  frame.askedAgain.push(faction);
}

export function checkOptional(game: State, me: Faction): Verdict {
  return game.players[me].optionalTaken < OPTIONAL_LIMIT
    ? undefined
    : { code: 'tooManyActions', limit: OPTIONAL_LIMIT };
}

/** A part of the state that the rules know to be there, such as the battle in a step of a battle. */
export function present<Part>(part: Part | null | undefined): Part {
  if (part === null || part === undefined) throw new Error('A step is running without the state that it needs.');
  return part;
}
