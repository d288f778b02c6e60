/** A place at the table, counted from 0. */
export type Seat = number;

/** A seat, an onlooker (`null`), or a replay with everything shown (`'all'`). */
export type Viewer = Seat | null | 'all';

/** The types that a game is made of. All of them are plain JSON data. */
export interface GameTypes {
  state: unknown;
  options: unknown;
  preset: unknown;
  action: unknown;
  view: unknown;
  choices: unknown;
  event: { type: string };
  /** A code and the facts from which `words.refusal` makes a sentence. */
  refusal: { code: string };
}

/** Something that play is waiting for. A seat has at most one at a time. */
export interface Decision {
  seat: Seat;
  /** The same for as long as it is open, and made from public facts, never from a count of actions. */
  id: string;
  kind: string;
  /** Others may not know whether it is still open. */
  hidden?: boolean;
  /** Passes by itself after a moment, even with clocks off: the table then plays `fallback`. */
  window?: boolean;
  /** Decisions of one seat that name the same step share one allowance of time. The default is `id`. */
  step?: string;
  /** A fair allowance on a live clock. The default is 60. */
  seconds?: number;
}

export interface Result {
  /** In rising order, and empty in a draw. */
  winners: Seat[];
  reason: string;
}

/** All that one viewer may know of a position, the events apart. */
export interface Picture<T extends GameTypes = GameTypes> {
  seat: Seat | null;
  view: T['view'];
  choices: T['choices'] | null;
  /** The viewer's own open decision, if any. */
  decisions: Decision[];
  /** Every open decision that the viewer may know of, their own included. */
  waiting: Decision[];
  result: Result | null;
}
