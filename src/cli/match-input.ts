import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import type { Game } from '../engine/game.ts';
import { type MatchFile, parseMatchFile, RefusedAction } from '../engine/match-file.ts';
import { readMatchTexts, refuseIfOversized } from '../engine/match-text.ts';
import { Refused } from '../engine/refused.ts';
import type { Library } from '../server/games/library.ts';
import { clearProgress, EXIT, print, showProgress } from './output.ts';

const FILE_BYTES = 400 * 2 ** 20;

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'That is a folder, not a file.',
  EACCES: 'This user may not read it.',
};

/** `-` is standard input. */
async function readBytes(path: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    if (path !== '-') refuseIfOversized((await stat(path)).size, FILE_BYTES);
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      refuseIfOversized(size, FILE_BYTES);
      chunks.push(chunk);
    }
  } catch (error) {
    if (error instanceof Refused) throw error;
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Refused('unreadable', FILE_FAULTS[code] ?? message);
  }
  return Buffer.concat(chunks);
}

export interface Verdict {
  item: unknown;
  text(): string;
}

/** Prints one line for each match of a file, going on after a refused one. Returns the exit status. */
export async function forEachMatch(
  library: Library,
  path: string,
  json: boolean | undefined,
  judge: (game: Game, file: MatchFile) => Verdict,
): Promise<number> {
  let status: number = EXIT.fine;
  let count = 0;
  try {
    for (const text of readMatchTexts(await readBytes(path))) {
      const label = `Match ${++count}${text.line === count ? '' : `, line ${text.line}`}`;
      try {
        if ('refusal' in text) throw text.refusal;
        const file = parseMatchFile(text.data);
        const verdict = judge(await library.game(file.game), file);
        print(json, verdict.item, () => `${label}: ${verdict.text()}`);
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        const rejectedAt = error instanceof RefusedAction ? error.at : null;
        const place = rejectedAt === null ? '' : ` at action ${rejectedAt}`;
        print(
          json,
          { ok: false, rejectedAt, reason: error.message },
          () => `${label}: refused${place}. ${error.message}`,
        );
        status = EXIT.refused;
      }
      showProgress(() => `${count} matches read`);
    }
  } catch (error) {
    throw error instanceof Refused ? new Refused(error.code, `Cannot read ${path}: ${error.message}`) : error;
  } finally {
    clearProgress();
  }
  return status;
}
