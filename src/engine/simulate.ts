import { plainText } from '../i18n/translate.ts';
import type { Bot } from './bot.ts';
import { SeatKnowledge } from './bot-levels.ts';
import { Journal } from './events.ts';
import type { Game, GameTypes } from './game.ts';
import { Match, type MatchSetup, type Move } from './match.ts';
import { QuickRandom } from './random.ts';

export const DEFAULT_MAX_ACTIONS = 20_000;

export interface Simulated<T extends GameTypes> {
  match: Match<T>;
  moves: Move<T['action']>[];
}

/** Has one bot for each seat play a match. The same set-up always gives the same match. */
export function simulateMatch<T extends GameTypes>(
  game: Game<T>,
  setup: MatchSetup,
  bots: readonly Bot<T>[],
  maxActions = DEFAULT_MAX_ACTIONS,
): Simulated<T> {
  const journal = bots.every((bot) => bot.ignoresEvents) ? null : new Journal<T['event']>();
  const match = Match.start(game, setup, journal);
  const { state } = match;
  const effects = { chance: match.chance, log: journal };
  const random = new QuickRandom(`bots of ${setup.seed}`);
  const moves: Move<T['action']>[] = [];

  while (moves.length < maxActions) {
    const decision = game.decisions(state)[0];
    if (!decision) break;
    const { seat } = decision;
    const action = bots[seat].decide(new SeatKnowledge(game, state, journal, decision, random));
    const refusal = game.check(state, seat, action);
    if (refusal) {
      const place = `seat ${seat} at action ${moves.length} with seed "${setup.seed}"`;
      throw new Error(
        `The bot in ${place} played ${JSON.stringify(action)}: ${plainText(game.words.refusal(refusal))}`,
      );
    }
    game.apply(state, seat, action, effects);
    moves.push({ seat, action });
  }
  return { match, moves };
}
