import { Journal } from './events.ts';
import type { Game, GameTypes, Result, Viewer } from './game.ts';
import type { Match, Move } from './match.ts';
import { type MatchFile, replayMatch, verifiedResult } from './match-file.ts';

/** A copy of the match is kept this often, so no seek plays more actions than this. */
const CHECKPOINT_EVERY = 32;

/** Every position of a match file. Position `at` is the one after `at` actions. */
export class Timeline<T extends GameTypes = GameTypes> {
  /** Null if the file stops before the match does. */
  readonly result: Result | null;
  private readonly journal = new Journal<T['event']>();
  private readonly checkpoints = new Map<number, Match<T>>();
  /** How many events each viewer has been told, by position. */
  private readonly told = new Map<Viewer, number[]>();

  /** Throws `Refused` unless the file agrees with the rules and with itself. */
  constructor(
    readonly game: Game<T>,
    readonly file: MatchFile,
  ) {
    const forks = new Set(file.forks?.map(({ at }) => at));
    const last = replayMatch(game, file, this.journal, (match, at) => {
      if (at === 0) for (const viewer of viewersOf(match.seats)) this.told.set(viewer, []);
      if (at % CHECKPOINT_EVERY === 0 || forks.has(at)) this.checkpoints.set(at, match.clone());
      for (const [viewer, counts] of this.told) counts.push(this.journal.seenBy(viewer).length);
    });
    this.result = verifiedResult(file, last);
  }

  get length(): number {
    return this.file.actions.length;
  }

  /** The move that was played in a position. */
  moveAt(at: number): Move<T['action']> {
    const { seat, action } = this.file.actions[at];
    return { seat, action: this.game.schemas.action.parse(action) };
  }

  /** A copy that the caller may change. */
  matchAt(at: number): Match<T> {
    if (!Number.isInteger(at) || at < 0 || at > this.length) throw new RangeError(`The match has no position ${at}.`);
    const kept = this.checkpoints.get(at);
    if (kept) return kept.clone();
    const match = this.matchAt(at - 1);
    const { seat, action } = this.moveAt(at - 1);
    match.apply(seat, action);
    return match;
  }

  toldAt(at: number, viewer: Viewer): number {
    return this.told.get(viewer)?.[at] ?? 0;
  }

  eventsAt(at: number, viewer: Viewer): T['event'][] {
    return this.journal.seenBy(viewer).slice(0, this.toldAt(at, viewer));
  }
}

function viewersOf(seats: number): Viewer[] {
  return ['all', null, ...Array(seats).keys()];
}
