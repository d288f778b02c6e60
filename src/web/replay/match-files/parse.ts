import type { Game } from '../../../engine/game.ts';
import { type MatchFile, parseMatchFile, RefusedAction } from '../../../engine/match-file.ts';
import { type MatchText, readMatchTexts } from '../../../engine/match-text.ts';
import { Refused, refusal } from '../../../engine/refused.ts';
import { Timeline } from '../../../engine/timeline.ts';
import { LIMITS } from '../../../protocol/limits.ts';

/** A page lists each bad line, and a file could have millions. */
const MAX_BAD_LINES = 1_000;

/** One match of a file, or why it cannot be read. Lines count from 1. */
export type ParsedMatch = { line: number; file: MatchFile } | { line: number; fault: string };

/** Checks the shape and the length of a match from anywhere. Throws `Refused`. */
export function acceptMatch(data: unknown): MatchFile {
  const file = parseMatchFile(data);
  const most = LIMITS.replay.actions;
  if (file.actions.length <= most) return file;
  throw refusal(413, 'tooLarge.replay', { count: file.actions.length, most });
}

function readMatch(text: MatchText): ParsedMatch {
  try {
    if ('refusal' in text) throw text.refusal;
    return { line: text.line, file: acceptMatch(text.data) };
  } catch (error) {
    if (error instanceof Refused) return { line: text.line, fault: error.message };
    throw error;
  }
}

/** Throws `Refused` if the file holds no match at all. */
export function readMatches(bytes: Uint8Array): ParsedMatch[] {
  const matches: ParsedMatch[] = [];
  let faults = 0;
  for (const text of readMatchTexts(bytes)) {
    const match = readMatch(text);
    if ('fault' in match && ++faults > MAX_BAD_LINES)
      throw refusal(422, 'badMatch.manyBadLines', { most: MAX_BAD_LINES });
    matches.push(match);
  }
  return matches;
}

/** Throws `Refused`, with the place of a move that cannot be played. */
export function timelineOf(game: Game, file: MatchFile): Timeline {
  try {
    return new Timeline(game, file);
  } catch (error) {
    throw error instanceof RefusedAction ? new Refused(error.code, error.placed) : error;
  }
}
