import { botNamed, SeatKnowledge } from '../engine/bot-levels.ts';
import { Journal } from '../engine/events.ts';
import { canonicalJson } from '../engine/json.ts';
import { replayMatch, verifiedResult } from '../engine/match-file.ts';
import { QuickRandom } from '../engine/random.ts';
import { Refused } from '../engine/refused.ts';
import { plainText } from '../i18n/translate.ts';
import type { GameEvent } from '../protocol/scene.ts';
import { type GameFlags, installedGames } from './installation.ts';
import { forEachMatch } from './match-input.ts';

export async function advise(
  path: string,
  options: GameFlags & { bot: string; seat?: number; json?: boolean },
): Promise<number> {
  const library = await installedGames(options);
  const names = new Set(library.manifests.flatMap(({ bots }) => bots));
  if (!names.has(options.bot))
    throw new Refused('noSuchBot', `There is no bot "${options.bot}". The bots are ${[...names].join(', ')}.`);

  return forEachMatch(library, path, options.json, (game, file) => {
    const bot = botNamed(game, options.bot);
    const journal = new Journal<GameEvent>();
    const match = replayMatch(game, file, journal);
    // Cutting the actions short is how one asks about an earlier position, and leaves a stale result and proof behind.
    const over = Boolean(match.result ?? file.ending);
    if (over) verifiedResult(file, match);
    const open = over ? [] : match.decisions;
    const seat = options.seat ?? (open.length > 0 ? Math.min(...open.map((decision) => decision.seat)) : null);
    if (seat !== null && seat >= match.seats) {
      throw new Refused('noSuchSeat', `There is no seat ${seat}: seats run from 0 to ${match.seats - 1}.`);
    }
    const decision = open.find((candidate) => candidate.seat === seat);
    if (!decision) return { item: { seat, action: null }, text: () => 'nothing is due.' };

    // Seeded from the view, the advice repeats exactly and cannot depend on anything that the seat does not know.
    const view = game.view(match.state, seat);
    const action = bot.decide(
      new SeatKnowledge(game, match.state, journal, decision, new QuickRandom(canonicalJson(view))),
    );
    return {
      item: { seat, action },
      text: () => `seat ${seat}: ${plainText(game.words.action(action, view))}  ${JSON.stringify(action)}`,
    };
  });
}
