import { botsOf, SeatKnowledge } from '../engine/bot-levels.ts';
import { Journal } from '../engine/events.ts';
import type { Decision, Game, GameTypes, Result, Seat, Viewer } from '../engine/game.ts';
import { Match, type MatchSetup, type Picture } from '../engine/match.ts';
import { QuickRandom } from '../engine/random.ts';
import { Refused } from '../engine/refused.ts';

/** A match to play by hand in a test. Every action passes the same schema and check as at a live table. */
export class StagedMatch<T extends GameTypes> {
  readonly match: Match<T>;
  private readonly journal = new Journal<T['event']>();
  private readonly random: QuickRandom;

  constructor(
    private readonly game: Game<T>,
    setup: MatchSetup,
  ) {
    this.match = Match.start(game, setup, this.journal);
    this.random = new QuickRandom(setup.seed);
  }

  get state(): T['state'] {
    return this.match.state;
  }

  get decisions(): Decision[] {
    return this.match.decisions;
  }

  get result(): Result | null {
    return this.match.result;
  }

  view(viewer: Viewer = null): T['view'] {
    return this.game.view(this.state, viewer);
  }

  picture(viewer: Viewer = null): Picture<T> {
    return this.match.picture(viewer);
  }

  events(viewer: Viewer = null): T['event'][] {
    return [...this.journal.seenBy(viewer)];
  }

  /** Throws if the action is refused. */
  play(seat: Seat, action: unknown): this {
    this.match.apply(seat, this.match.check(seat, action), this.journal);
    return this;
  }

  /** Why the action would be refused, or undefined if it is legal. It is not played. */
  refusal(seat: Seat, action: unknown): { code: string; message: string } | undefined {
    return refusalOf(this.match, seat, action);
  }

  /** Plays what the table would if the seat's time ran out. */
  timeOut(seat: Seat): this {
    return this.play(seat, this.game.fallback(this.state, seat, this.random));
  }

  /** What a bot would do in a seat that must decide. It is not played. */
  advice(level: string, seat: Seat): T['action'] {
    const bot = botsOf(this.game).get(level);
    const decision = this.decisions.find((open) => open.seat === seat);
    if (!bot || !decision) throw new Error(`No bot "${level}" has anything to decide in seat ${seat}.`);
    return bot.decide(new SeatKnowledge(this.game, this.state, this.journal, decision, this.random));
  }
}

export function stage<T extends GameTypes>(game: Game<T>, setup: Partial<MatchSetup> = {}): StagedMatch<T> {
  return new StagedMatch(game, { seats: game.info.seats.usual, seed: 'staged', ...setup });
}

export function refusalOf<T extends GameTypes>(
  match: Match<T>,
  seat: Seat,
  action: unknown,
): { code: string; message: string } | undefined {
  try {
    match.check(seat, action);
    return undefined;
  } catch (error) {
    if (error instanceof Refused) return { code: error.code, message: error.message };
    throw error;
  }
}
