import { printParseErrorCode, visit } from 'jsonc-parser';
import { isRecord, MAX_NESTING } from './json.ts';
import { Refused, refusal } from './refused.ts';
import { LineReader, type TextLine } from './text-lines.ts';

/** One match's JSON, or why its line could not be read. Lines count from 1. */
export type MatchText = { line: number; data: unknown } | { line: number; refusal: Refused };

/** Of one match. Each line, list and object takes far more memory than its few bytes, so they are counted too. */
export const TEXT_LIMITS = { length: 20 * 2 ** 20, lines: 1_000_000, listsAndObjects: 1_000_000 } as const;

const SYMBOL_LENGTH = 20;

const megabytes = (size: number): number => Math.ceil((size / 2 ** 20) * 10) / 10;

export function refuseIfOversized(bytes: number, limit: number): void {
  if (bytes > limit) throw refusal(422, 'tooLarge.file', { size: megabytes(bytes), max: megabytes(limit) });
}

/** Splits a file into its matches: one JSON document, or one a line. Throws `Refused` if it holds none. */
export function* readMatchTexts(bytes: Uint8Array): Generator<MatchText> {
  const reader = new MatchReader();
  yield* reader.read(bytes);
  yield* reader.end();
}

/** `readMatchTexts` for a file of any size, which is never held whole. */
export async function* streamMatchTexts(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<MatchText> {
  const reader = new MatchReader();
  for await (const chunk of chunks) yield* reader.read(chunk);
  yield* reader.end();
}

class MatchReader {
  private readonly lines = new LineReader(TEXT_LIMITS.length);
  /** The lines so far, while they may be one document. Null once the file is known to be JSON Lines. */
  private held: TextLine[] | null = [];

  *read(chunk: Uint8Array): Generator<MatchText> {
    for (const line of this.lines.read(chunk)) yield* this.take(line);
  }

  *end(): Generator<MatchText> {
    for (const line of this.lines.end()) yield* this.take(line);
    if (!this.held) return;
    if (this.held.length === 0) throw refusal(422, 'emptyFile');
    const whole = readJson(this.held);
    if ('data' in whole) yield whole;
    else if (areJsonLines(this.held)) for (const line of this.held) yield readLine(line);
    else if (whole.refusal.code === 'tooManyValues') yield whole;
    else throw whole.refusal;
  }

  private *take(line: TextLine): Generator<MatchText> {
    const { held } = this;
    if (!held) {
      yield readLine(line);
      return;
    }
    const data = held.length === 0 ? recordOf(line) : null;
    if (data) {
      this.held = null;
      yield { line: line.number, data };
      return;
    }
    held.push(line);
    const [first] = held;
    const length = first.text.length + line.end - first.end;
    if (held.length <= TEXT_LIMITS.lines && length <= TEXT_LIMITS.length) return;
    if (!areJsonLines(held)) throw tooLong(first.number);
    this.held = null;
    for (const each of held) yield readLine(each);
  }
}

/** Tells JSON Lines, however damaged, from one broken document that is spread over several lines. */
function areJsonLines(lines: readonly TextLine[]): boolean {
  if (lines.length < 2) return false;
  const openings = lines.filter(({ text }) => text.trimStart().startsWith('{') && text.includes('"format"'));
  return openings.length > 1 || openings.some(recordOf);
}

function tooLong(line: number): Refused {
  return refusal(422, 'tooLarge.match', { line, size: megabytes(TEXT_LIMITS.length), lines: TEXT_LIMITS.lines });
}

/** Files joined end to end carry their byte-order marks along, and `trim` takes those too. */
function readLine(line: TextLine): MatchText {
  return readJson([{ ...line, text: line.text.trim() }]);
}

function recordOf(line: TextLine): Record<string, unknown> | null {
  const text = readLine(line);
  return 'data' in text && isRecord(text.data) ? text.data : null;
}

function readJson(lines: readonly TextLine[]): MatchText {
  const line = lines[0].number;
  // JSON never holds a zero, and UTF-16 that lacks its mark is full of them.
  const unread = lines.find(({ fault, text }) => fault || text.includes('\0'));
  if (unread?.fault === 'tooLong') return { line, refusal: tooLong(line) };
  if (unread) {
    return { line, refusal: refusal(422, 'badEncoding', { line: unread.number }) };
  }
  const text = lines.map((part) => part.text).join('\n');
  if (hasTooManyBrackets(text)) {
    return { line, refusal: refusal(422, 'tooManyValues', { line, max: TEXT_LIMITS.listsAndObjects }) };
  }
  try {
    return { line, data: JSON.parse(text) };
  } catch {
    return { line, refusal: findFault(text, lines) };
  }
}

function hasTooManyBrackets(text: string): boolean {
  if (text.length <= TEXT_LIMITS.listsAndObjects) return false;
  const opening = /[[{]/g;
  let count = 0;
  while (opening.test(text)) if (++count > TEXT_LIMITS.listsAndObjects) return true;
  return false;
}

/** `JSON.parse` names the place of a fault only in some engines, so a slower parser looks for it. */
function findFault(text: string, lines: readonly TextLine[]): Refused {
  const place = (line: number, column: number): { line: number; column: number } => ({
    line: lines[line].number,
    column: column + 1,
  });
  let depth = 0;
  const enter = (_offset: number, _length: number, line: number, column: number): void => {
    if (++depth <= MAX_NESTING) return;
    throw refusal(400, 'tooDeep.json', { max: MAX_NESTING, ...place(line, column) });
  };
  const leave = (): void => {
    depth--;
  };
  try {
    visit(
      text,
      {
        onObjectBegin: enter,
        onArrayBegin: enter,
        onObjectEnd: leave,
        onArrayEnd: leave,
        onError(code, offset, length, line, column) {
          const closes = text[offset] === '}' || text[offset] === ']';
          if (depth > 0 && !closes && offset + length >= text.trimEnd().length) {
            throw refusal(422, 'cutOff', place(line, column + length));
          }
          if (printParseErrorCode(code) === 'InvalidSymbol') {
            const symbol = JSON.stringify(text.slice(offset, offset + Math.min(length, SYMBOL_LENGTH)));
            throw refusal(422, 'notJson.symbol', { symbol, ...place(line, column) });
          }
          throw refusal(422, 'notJson.syntax', { fault: printParseErrorCode(code), ...place(line, column) });
        },
      },
      { disallowComments: true },
    );
  } catch (error) {
    if (error instanceof Refused) return error;
    throw error;
  }
  return refusal(422, 'notJson.document', { line: lines[0].number });
}
