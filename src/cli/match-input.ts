import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import type { Game } from '../engine/game.ts';
import { type MatchFile, parseMatchFile, RefusedAction } from '../engine/match-file.ts';
import { streamMatchTexts } from '../engine/match-text.ts';
import { Refused } from '../engine/refused.ts';
import type { Library } from '../server/games/library.ts';
import { clearProgress, EXIT, print, showProgress } from './output.ts';

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'That is a folder, not a file.',
  EACCES: 'This user may not read it.',
};

/** `-` is standard input. */
async function* chunksOf(path: string): AsyncGenerator<Uint8Array> {
  try {
    yield* path === '-' ? process.stdin : createReadStream(path);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Refused('unreadable', FILE_FAULTS[code] ?? message);
  }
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
    for await (const text of streamMatchTexts(chunksOf(path))) {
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
      // Otherwise the lines that a slow reader has not taken would pile up in memory.
      if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain');
    }
  } catch (error) {
    throw error instanceof Refused ? new Refused(error.code, `Cannot read ${path}: ${error.message}`) : error;
  } finally {
    clearProgress();
  }
  return status;
}
