import { botNamed } from '../engine/bot-levels.ts';
import type { Decision, Game } from '../engine/game.ts';
import { QuickRandom } from '../engine/random.ts';
import type { GameEvent } from '../protocol/scene.ts';

/** How long a bot may think at a live table before `timeUp` tells it to answer. */
const THINKING_MS = 1_500;

/** A host gives up on a bot that has not answered by then. */
export const OVERRUN_MS = 8_000;

/** All that goes to a bot's worker: what its seat knows, and nothing else. */
export interface BotRequest {
  game: string;
  level: string;
  decision: Decision;
  view: unknown;
  choices: unknown;
  /** The seat's own list, which grows with the match. Whoever queues a request notes how long it was. */
  events: readonly GameEvent[];
}

export interface Urgency {
  /** A move at a table where a person plays, a hint, or a move at a table of bots alone. */
  priority: 'person' | 'hint' | 'botsAlone';
  /** Asked when the request's turn comes. One that is no longer wanted is refused with `nothingDue`. */
  isWanted(): boolean;
}

export function answerBotRequest(game: Game, { level, decision, view, choices, events }: BotRequest): unknown {
  const bot = botNamed(game, level);
  const deadline = performance.now() + THINKING_MS;
  const timeUp = (): boolean => performance.now() > deadline;
  return bot.decide({ game, seat: decision.seat, decision, view, choices, events, random: new QuickRandom(), timeUp });
}
