import type { ZodType } from 'zod';
import type { Message, Phrase } from '../i18n/phrase.ts';
import type { EventLog } from './events.ts';
import type { Random } from './random.ts';
import type { Decision, GameTypes, Result, Seat, Viewer } from './types.ts';
import type { Words } from './words.ts';

export type { Decision, GameTypes, Result, Seat, Viewer };

export interface Setup<T extends GameTypes> {
  seats: number;
  options: T['options'];
  preset: T['preset'];
  /** The game's own in a new match, and lower in one that began under older rules. Keep it in the state to branch on. */
  rulesVersion: number;
}

/** What `setup` and `apply` may touch besides the state. */
export interface Effects<T extends GameTypes> {
  chance: Random;
  /** Null when nobody is reading, so that `log?.announce({…})` costs a search nothing. */
  log: EventLog<T['event']> | null;
}

export interface GameInfo {
  id: string;
  name: string;
  /** One sentence for the home page. */
  tagline: string | Message;
  /** Whose design it is. */
  credit: string | Message;
  seats: { min: number; max: number; usual: number };
  minutes: { min: number; max: number };
  /** Whether any seat knows something that another does not. */
  secrets: boolean;
  /** Switches on the option form that set several options together. */
  bundles?: { title: string | Message; description: string | Message; options: Record<string, unknown> }[];
  /** Two to four named ways to play, of which the room offers one tap each. Options left out keep their defaults. */
  variants?: { title: string | Message; description: string | Message; options: Record<string, unknown> }[];
  /** The options that many tables change. All others count as rarely used, and lie behind "More" with the bundles. */
  mainOptions?: string[];
  /** How well known the game is, from 0 (the default) to 100. Lists of games begin with the highest. */
  popularity?: number;
}

/** A game: functions over plain data, knowing nothing of sockets, storage, clocks or the page. */
export interface Game<T extends GameTypes = GameTypes> {
  info: GameInfo;
  /** Raised when stored actions would get another meaning. */
  rulesVersion: number;
  schemas: {
    /** Accepts `{}`. The option form is made from each field's `.meta({ title, description, labels })`. */
    options: ZodType<T['options']>;
    /** Accepts `{}`. */
    preset: ZodType<T['preset']>;
    /** Accepts its own output, which is what a match file stores. */
    action: ZodType<T['action']>;
    view: ZodType<T['view']>;
  };
  words: Words<T>;

  /** Refuses seats, options and a preset that do not go together. */
  checkSetup?(setup: Setup<T>): T['refusal'] | undefined;
  setup(setup: Setup<T>, effects: Effects<T>): T['state'];
  /** Who must decide what now. Empty exactly when the match is over. */
  decisions(state: T['state']): Decision[];
  /** What a seat may do, optional actions out of turn included, or null if nothing. */
  choices(state: T['state'], seat: Seat): T['choices'] | null;
  /** Pure. It is not called once the match is over. */
  check(state: T['state'], seat: Seat, action: T['action']): T['refusal'] | undefined;
  /** Changes the state in place. It cannot fail once `check` has passed. */
  apply(state: T['state'], seat: Seat, action: T['action'], effects: Effects<T>): void;
  /**
   * Played for a seat with an open decision when its time runs out or its bot fails. A time-out is announced, so
   * draw a secret answer at random: a fixed rule would prove it.
   */
  fallback(state: T['state'], seat: Seat, random: Random): T['action'];
  /** Names what is visible; it never deletes from a copy of the state. */
  view(state: T['state'], viewer: Viewer): T['view'];
  /** Takes the place of `view` once a match has been ended early, as by a vote, to show what its own end would have. */
  viewAfterEnd?(state: T['state'], viewer: Viewer): T['view'];
  result(state: T['state']): Result | null;
  /** A faster copy than the default, `structuredClone`. It shares nothing that `apply` changes in place. */
  clone?(state: T['state']): T['state'];

  /** The answers to the open decision: each listed action, and one random member of each described family. */
  listActions(choices: T['choices'], random: Random): T['action'][];
  /** An even pick from `listActions`, for games in which building the list is too slow. */
  pickAction?(choices: T['choices'], random: Random): T['action'];
  /** As `listActions`, for what a seat may do without being asked. */
  optionalActions?(choices: T['choices'], random: Random): T['action'][];
  /** Whether an action answers no decision, and so stands even if the one that was open has closed meanwhile. */
  isOptional?(action: T['action']): boolean;
  /** A random state that agrees with all that a seat or an onlooker has seen. */
  imagine(view: T['view'], events: readonly T['event'][], seat: Seat | null, random: Random): T['state'];
  /** What is wrong with a state, in sentences. It is always empty. */
  invariants(state: T['state']): string[];

  /** Any of the levels `easy`, `normal` and `hard` that is missing is played by generic search. */
  bots?: Record<string, Bot<T>>;
  remarks?: Remarks<T>;
  /** Each seat's chance of being among the winners, for analysis. The default is random playouts. */
  estimate?(state: T['state'], random: Random): number[];
  /** The teams of a finished match, for ratings. By default each seat stands alone. */
  sides?(state: T['state']): Seat[][];
  /** The other seats with which a seat may talk in private now. */
  allies?(state: T['state'], seat: Seat): Seat[];
  /** Each seat's points so far, for the high-score board. They never fall. */
  points?(state: T['state']): number[];
  /** Whether an action, about to be played, shows no secret and may be taken back. One that draws chance never may. */
  undoable?(state: T['state'], seat: Seat, action: T['action']): boolean;
  /** Shuffles again whatever nobody has seen, when play goes on from an earlier match. */
  reshuffle?(state: T['state'], chance: Random): void;
}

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
