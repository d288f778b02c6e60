import type { GameTypes, Seat } from '../engine/game.ts';
import type { MatchSetup, Move } from '../engine/match.ts';
import type { Random } from '../engine/random.ts';

/** Two whole matches that differ only in what these viewers may not know. */
export interface Twins {
  matches: [MatchSetup & { actions: Move[] }, MatchSetup & { actions: Move[] }];
  viewers: (Seat | null)[];
}

export interface ConformancePlan<T extends GameTypes> {
  /** The seat counts and options to play. */
  tables: Omit<MatchSetup, 'seed'>[];
  /** Matches for each table. The default is 3. */
  matches?: number;
  /** A match is left unfinished after this many actions. The default is 3,000. */
  maxActions?: number;
  /** The share of positions at which the costly checks run. The default is 1, for all of them. */
  scrutiny?: number;
  /**
   * Each thing that some viewer may not know, as a function that reads it from a state. The suite fails if one
   * never differs between the true state and an imagined one, because then the view must be giving it away.
   */
  secrets: Record<string, (state: T['state'], viewer: Seat | null) => unknown>;
  /**
   * What a viewer may not know, stated apart from `view` and `imagine`. Each function draws one secret afresh in a
   * clone of the state, and leaves alone what the rules let this viewer know. At every step, no viewer's picture
   * may change with it.
   */
  unknown?: Record<string, (state: T['state'], viewer: Seat | null, random: Random) => void>;
  /** Whether the rules let a viewer be told an event in this form, given the states around its action. */
  mayHear?(event: T['event'], viewer: Seat | null, before: T['state'], after: T['state']): boolean;
  /** Kinds of decision that are answered in secret. Other viewers' events must be the same for any answer. */
  sealed?: string[];
  /** Types of event that rightly tell a viewer something that their view does not keep. */
  reveals?: T['event']['type'][];
  /** Makes a pair of matches. A game with secrets must have it. Views after the end are not compared. */
  twins?(random: Random): Twins;
  /** Plays only the match with this seed, to repeat a failure. */
  only?: string;
}
