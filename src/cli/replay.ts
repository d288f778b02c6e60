import type { Result } from '../engine/game.ts';
import { type MatchFile, replayMatch, verifiedResult } from '../engine/match-file.ts';
import { counted, listOf } from '../i18n/phrase.ts';
import { plainText } from '../i18n/translate.ts';
import { type GameFlags, installedGames } from './installation.ts';
import { forEachMatch } from './match-input.ts';

function describe(file: MatchFile, result: Result | null): string {
  const played = `${file.game}, ${counted(file.actions.length, 'action')}`;
  if (!result) return `${played}, not finished.`;
  const winners = plainText(listOf(result.winners.map((seat) => `seat ${seat}`)));
  const proof = file.proof ? ' Its secret, seed and digest agree.' : '';
  return `${played}, ${winners === '' ? 'no winner' : `won by ${winners}`}.${proof}`;
}

export async function replay(path: string, flags: GameFlags & { json?: boolean }): Promise<number> {
  return forEachMatch(await installedGames(flags), path, flags.json, (game, file) => {
    const result = verifiedResult(file, replayMatch(game, file));
    return {
      item: { ok: true, finished: result !== null, winners: result?.winners },
      text: () => describe(file, result),
    };
  });
}
