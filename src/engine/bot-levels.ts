import { type Bot, type BotInput, randomAction } from './bot.ts';
import type { Journal } from './events.ts';
import type { Decision, Game, GameTypes } from './game.ts';
import type { Random } from './random.ts';
import { refusal } from './refused.ts';
import { searchBot } from './search.ts';

/** Every bot that can play a game: the four levels, then any others of its own. */
export function botsOf<T extends GameTypes>(game: Game<T>): Map<string, Bot<T>> {
  const bots: Record<string, Bot<T>> = {
    random: { ignoresEvents: true, decide: (input) => randomAction(game, input.choices, input.random) },
    easy: searchBot(200),
    normal: searchBot(5_000),
    hard: searchBot(50_000),
    ...game.bots,
  };
  return new Map(Object.entries(bots));
}

/** Throws `Refused` if the game has no such bot. */
export function botNamed<T extends GameTypes>(game: Game<T>, name: string): Bot<T> {
  const bots = botsOf(game);
  const bot = bots.get(name);
  if (bot) return bot;
  throw refusal(400, 'noSuchBot', { game: game.info.name, name, bots: [...bots.keys()].join(', ') });
}

/** A seat's knowledge of a state, built only as far as the bot reads it. */
export class SeatKnowledge<T extends GameTypes> implements BotInput<T> {
  readonly seat: number;
  readonly choices: T['choices'];
  readonly #state: T['state'];
  readonly #journal: Journal<T['event']> | null;
  #view: T['view'] | undefined;

  constructor(
    readonly game: Game<T>,
    state: T['state'],
    journal: Journal<T['event']> | null,
    readonly decision: Decision,
    readonly random: Random,
  ) {
    this.seat = decision.seat;
    this.choices = game.choices(state, decision.seat);
    this.#state = state;
    this.#journal = journal;
  }

  get view(): T['view'] {
    this.#view ??= this.game.view(this.#state, this.seat);
    return this.#view;
  }

  get events(): readonly T['event'][] {
    return this.#journal?.seenBy(this.seat) ?? [];
  }

  timeUp(): boolean {
    return false;
  }
}
