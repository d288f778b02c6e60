import { botNamed } from './bot-levels.ts';
import type { Game } from './game.ts';
import { MATCH_FORMAT, type MatchFile } from './match-file.ts';
import { simulateMatch } from './simulate.ts';

/** The file of a match that bots of one level have played. */
export function simulatedFile(
  game: Game,
  { seed = 'simulated', level = 'random', options = {}, seats = game.info.seats.usual } = {},
): MatchFile {
  const setup = { seats, seed, options };
  const bots = Array(seats).fill(botNamed(game, level));
  const { match, moves } = simulateMatch(game, setup, bots);
  return {
    format: MATCH_FORMAT,
    game: game.info.id,
    rulesVersion: game.rulesVersion,
    ...setup,
    actions: moves,
    result: match.result,
  };
}
