import { msg } from '../i18n/messages.ts';
import { withNames } from '../i18n/phrase.ts';
import { Chance } from './chance.ts';
import { cloneState } from './defaults.ts';
import type { EventLog } from './events.ts';
import type { Decision, Game, GameTypes, Result, Seat, Setup, Viewer } from './game.ts';
import { parseBounded, Refused, refusal } from './refused.ts';
import type { Picture } from './types.ts';

/** A set-up as it arrives from outside, unchecked. */
export interface MatchSetup {
  seats: number;
  seed: string;
  options?: unknown;
  preset?: unknown;
  dice?: readonly number[];
  /** The default is the game's own, which is the newest. */
  rulesVersion?: number;
}

export interface Move<Action = unknown> {
  seat: Seat;
  action: Action;
}

export type { Picture };

/** A game's own refusal is a 422, unless it uses one of the codes for malformed input. */
const statusOf = ({ code }: GameTypes['refusal']): number =>
  /^bad(Action|Options|Preset|Seats)$/.test(code) ? 400 : 422;

/** Checks seats, options and a preset, and fills in the defaults. */
export function readSetup<T extends GameTypes>(game: Game<T>, input: Omit<MatchSetup, 'seed'>): Setup<T> {
  const { name, seats } = game.info;
  if (!Number.isInteger(input.seats) || input.seats < seats.min || input.seats > seats.max) {
    throw refusal(400, 'badSeats', {
      game: name,
      min: seats.min,
      max: seats.max,
      fixed: seats.min === seats.max,
      asked: input.seats,
    });
  }
  const setup = {
    seats: input.seats,
    options: parseBounded(game.schemas.options, input.options ?? {}, 'badOptions', msg('input.options')),
    preset: parseBounded(game.schemas.preset, input.preset ?? {}, 'badPreset', msg('input.preset')),
    rulesVersion: input.rulesVersion ?? game.rulesVersion,
  };
  const fault = game.checkSetup?.(setup);
  if (fault) throw new Refused(fault.code, game.words.refusal(fault), { status: statusOf(fault) });
  return setup;
}

/** One play of a game at one moment: its state, and how far its chance has run. */
export class Match<T extends GameTypes = GameTypes> {
  constructor(
    readonly game: Game<T>,
    readonly seats: number,
    readonly state: T['state'],
    public chance: Chance,
  ) {}

  /** Throws `Refused` if the set-up is at fault. */
  static start<T extends GameTypes>(
    game: Game<T>,
    input: MatchSetup,
    log: EventLog<T['event']> | null = null,
  ): Match<T> {
    const setup = readSetup(game, input);
    const chance = Chance.fromSeed(input.seed, input.dice);
    return new Match(game, setup.seats, game.setup(setup, { chance, log }), chance);
  }

  get decisions(): Decision[] {
    return this.game.decisions(this.state);
  }

  get result(): Result | null {
    return this.game.result(this.state);
  }

  /** Turns unchecked input into an action that may be applied, or throws `Refused`. */
  check(seat: Seat, input: unknown, names: readonly string[] = []): T['action'] {
    if (this.result) throw refusal(409, 'matchOver');
    if (!Number.isInteger(seat) || seat < 0 || seat >= this.seats) {
      throw refusal(422, 'noSuchSeat', { seat, last: this.seats - 1 });
    }
    const action = parseBounded(this.game.schemas.action, input, 'badAction', msg('input.action'));
    const fault = this.game.check(this.state, seat, action);
    if (fault)
      throw new Refused(fault.code, withNames(this.game.words.refusal(fault), names), { status: statusOf(fault) });
    return action;
  }

  apply(seat: Seat, action: T['action'], log: EventLog<T['event']> | null = null): void {
    this.game.apply(this.state, seat, action, { chance: this.chance, log });
  }

  /** Goes on with fresh chance, and with whatever nobody has seen shuffled again. */
  fork(seed: string): void {
    this.chance = Chance.fromSeed(seed);
    this.game.reshuffle?.(this.state, this.chance);
  }

  clone(): Match<T> {
    return new Match(this.game, this.seats, cloneState(this.game, this.state), this.chance.clone());
  }

  picture(viewer: Viewer): Picture<T> {
    const seat = viewer === 'all' ? null : viewer;
    const result = this.result;
    const waiting = this.decisions.filter((decision) => !decision.hidden || decision.seat === seat || viewer === 'all');
    return {
      seat,
      view: this.game.view(this.state, viewer),
      choices: seat === null || result ? null : this.game.choices(this.state, seat),
      decisions: waiting.filter((decision) => decision.seat === seat),
      waiting,
      result,
    };
  }
}
