import type { Bot } from '../../engine/bot.ts';
import { botsOf, SeatKnowledge } from '../../engine/bot-levels.ts';
import { Journal } from '../../engine/events.ts';
import type { Decision, Game, Seat, Viewer } from '../../engine/game.ts';
import { Match } from '../../engine/match.ts';
import { QuickRandom } from '../../engine/random.ts';
import { DEFAULT_MAX_ACTIONS } from '../../engine/simulate.ts';

const NAMES = ['Ada', 'Bram', 'Cleo', 'Dmitri', 'Esme', 'Farid', 'Gwendolyn', 'Hugo', 'Ines', 'Jun'];

/** A match in the page, set up from the query string and played by bots up to the position asked for. */
export class Bench {
  readonly journal = new Journal<{ type: string }>();
  readonly match: Match;
  readonly viewer: Viewer;
  readonly names: string[];
  readonly #bot: Bot;
  readonly #random: QuickRandom;

  constructor(
    readonly game: Game,
    query: URLSearchParams,
  ) {
    const json = <Value>(key: string): Value | undefined => JSON.parse(query.get(key) ?? 'null') ?? undefined;
    const seats = Number(query.get('seats') ?? game.info.seats.usual);
    const { min, max } = game.info.seats;
    if (!Number.isInteger(seats) || seats < min || seats > max)
      throw new Error(`"seats" must be from ${min} to ${max}.`);
    const seed = query.get('seed') ?? 'workbench';
    const level = query.get('bots') ?? 'normal';
    const bot = botsOf(game).get(level);
    if (!bot) throw new Error(`${game.info.name} has no bot called "${level}".`);
    this.#bot = bot;
    this.#random = new QuickRandom(`bots of ${seed}`);
    this.match = Match.start(
      game,
      { seats, seed, options: json('options'), preset: json('preset'), dice: json('dice') },
      this.journal,
    );
    this.names = Array.from({ length: seats }, (_, seat) => NAMES[seat] ?? `Player ${seat + 1}`);

    const seat = query.get('seat') ?? '0';
    const at = query.get('at') === 'end' ? DEFAULT_MAX_ACTIONS : Number(query.get('at'));
    const found = this.#advance(at, query.get('kind'), /^\d+$/.test(seat) ? Number(seat) : null);
    if (query.has('tv') || seat === 'none') this.viewer = null;
    else if (seat === 'any') this.viewer = (found ?? this.match.decisions[0])?.seat ?? 0;
    else this.viewer = seat === 'all' ? seat : Number(seat);
  }

  /** Throws `Refused` for an illegal action. */
  play(seat: Seat, input: unknown): void {
    this.match.apply(seat, this.match.check(seat, input, this.names), this.journal);
  }

  playBot(decision: Decision): void {
    const knowledge = new SeatKnowledge(this.game, this.match.state, this.journal, decision, this.#random);
    this.play(decision.seat, this.#bot.decide(knowledge));
  }

  /** Plays `at` actions, then on to the first decision of `kind`, if one is named, for `seat` or anybody. */
  #advance(at: number, kind: string | null, seat: Seat | null): Decision | undefined {
    for (let played = 0; played < DEFAULT_MAX_ACTIONS; played++) {
      const { decisions } = this.match;
      const wanted = decisions.find((open) => open.kind === kind && (seat === null || open.seat === seat));
      if (decisions.length === 0 || (played >= at && (wanted || !kind))) return wanted;
      this.playBot(decisions[0]);
    }
    return undefined;
  }
}
