import type { MatchFile } from '../../../engine/match-file.ts';
import { Refused, refusal } from '../../../engine/refused.ts';
import type { Timeline } from '../../../engine/timeline.ts';
import { msg } from '../../../i18n/messages.ts';
import type { GameUi } from '../../../kit/index.ts';
import { client } from '../../api/client.ts';
import { loadGameRules, loadGameUi, loadManifests } from '../../api/games.ts';
import { keptFile } from './opened-files.ts';
import { acceptMatch, type ParsedMatch, readMatches, timelineOf } from './parse.ts';

/** A match that has been replayed and found valid. */
export interface Replayable {
  timeline: Timeline;
  ui: GameUi;
  /** The table at which it was played, if that is known. */
  table?: string;
  /** Whether its address works in other browsers too. */
  shared: boolean;
}

/** A file of several matches, one a line. */
export interface Collection {
  fileKey: string;
  name: string;
  matches: ParsedMatch[];
}

export type Source = Replayable | Collection;

async function replayed(file: MatchFile): Promise<Pick<Replayable, 'timeline' | 'ui'>> {
  const ids = (await loadManifests()).map(({ id }) => id);
  if (!ids.includes(file.game))
    throw refusal(404, 'noSuchGame.inFile', { game: file.game.slice(0, 64), known: ids.join(', ') });
  const [game, ui] = await Promise.all([loadGameRules(file.game), loadGameUi(file.game)]);
  return { timeline: timelineOf(game, file), ui };
}

export async function openTable(table: string): Promise<Replayable> {
  const file = acceptMatch(await client.matchFile(encodeURIComponent(table)));
  return { ...(await replayed(file)), table, shared: true };
}

/** `address` is the file's key, a slash, and the line of one of its matches if it has several. */
export async function openKeptFile(address: string): Promise<Source> {
  const [fileKey, line] = address.split('/');
  const kept = await keptFile(fileKey);
  if (!kept) throw refusal(404, 'noSuchFile');
  const { name, bytes, table } = kept;
  try {
    const matches = readMatches(bytes);
    const match = matches.length === 1 ? matches[0] : matches.find((one) => String(one.line) === line);
    if (!match) return { fileKey, name, matches };
    if ('fault' in match) throw new Refused('badMatch', match.fault);
    return { ...(await replayed(match.file)), table, shared: false };
  } catch (error) {
    throw error instanceof Refused
      ? new Refused(error.code, msg('replay.fileProblem', { file: name, problem: error.text }))
      : error;
  }
}
