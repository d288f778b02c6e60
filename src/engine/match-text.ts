import { printParseErrorCode, visit } from 'jsonc-parser';
import { isRecord, MAX_NESTING } from './json.ts';
import { Refused } from './refused.ts';

/** One match's JSON, or why its line could not be read. Lines count from 1. */
export type MatchText = { line: number; data: unknown } | { line: number; refusal: Refused };

const LINE_BREAK = /\r\n|\n|\r/;
/** What a decoder puts in the place of bytes that it cannot read. */
const UNDECODED = '\uFFFD';

export function refuseIfOversized(bytes: number, limit: number): void {
  if (bytes <= limit) return;
  const megabytes = (size: number): string => `${Math.ceil((size / 2 ** 20) * 10) / 10} MB`;
  throw new Refused('tooLarge', `The file is ${megabytes(bytes)}, and the limit is ${megabytes(limit)}.`);
}

/** Splits a file into its matches: one JSON document, or one a line. Throws `Refused` if it holds none. */
export function* readMatchTexts(bytes: Uint8Array): Generator<MatchText> {
  const { text, garbled } = decode(bytes);
  if (text.trim() === '') throw new Refused('emptyFile', 'The file is empty.');
  const read = (part: string, line: number): MatchText =>
    garbled && part.includes(UNDECODED) ? { line, refusal: badEncoding(part, line) } : readJson(part, line);

  const whole = read(text, 1);
  if ('data' in whole) {
    yield whole;
    return;
  }
  // Files joined end to end carry their byte-order marks along, and `trim` takes those too.
  const lines = text.split(LINE_BREAK).map((line) => line.trim());
  if (!areJsonLines(lines.filter((line) => line !== ''))) throw whole.refusal;
  for (const [index, line] of lines.entries()) {
    if (line !== '') yield read(line, index + 1);
  }
}

/** Windows saves text with a byte-order mark, or as UTF-16, in which JSON's first character has a zero byte. */
function decode(bytes: Uint8Array): { text: string; garbled?: boolean } {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0))
    return { text: new TextDecoder('utf-16le').decode(bytes) };
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0))
    return { text: new TextDecoder('utf-16be').decode(bytes) };
  const text = new TextDecoder().decode(bytes);
  return { text, garbled: text.includes(UNDECODED) && !isUtf8(bytes) };
}

/** Guessing a code page could silently change the seed, and with it the dice. */
function badEncoding(text: string, firstLine: number): Refused {
  const line = firstLine + text.split(UNDECODED, 1)[0].split(LINE_BREAK).length - 1;
  return new Refused('badEncoding', `Line ${line} is not UTF-8 or UTF-16 text. Save the file again as UTF-8.`);
}

/** Text that is cut off inside its last character passes, so that it is reported as cut off. */
function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true });
    return true;
  } catch {
    return false;
  }
}

/** Tells JSON Lines, however damaged, from one broken document that is spread over several lines. */
function areJsonLines(lines: readonly string[]): boolean {
  if (lines.length < 2) return false;
  const openings = lines.filter((line) => line.startsWith('{') && line.includes('"format"'));
  return openings.length > 1 || [lines[0], ...openings].some(isWholeRecord);
}

function isWholeRecord(line: string): boolean {
  try {
    return isRecord(JSON.parse(line));
  } catch {
    return false;
  }
}

function readJson(text: string, line: number): MatchText {
  try {
    return { line, data: JSON.parse(text) };
  } catch {
    return { line, refusal: findFault(text, line) };
  }
}

/** `JSON.parse` names the place of a fault only in some engines, so a slower parser looks for it. */
function findFault(text: string, firstLine: number): Refused {
  const place = (line: number, column: number): string => `line ${firstLine + line}, column ${column + 1}`;
  let depth = 0;
  const enter = (_offset: number, _length: number, line: number, column: number): void => {
    if (++depth <= MAX_NESTING) return;
    throw new Refused('tooDeep', `The JSON nests more than ${MAX_NESTING} levels deep at ${place(line, column)}.`);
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
            throw new Refused('cutOff', `The match is cut off at ${place(line, column + length)}.`);
          }
          const fault = printParseErrorCode(code)
            .replace(/\B[A-Z]/g, ' $&')
            .toLowerCase();
          throw new Refused('notJson', `The JSON is broken at ${place(line, column)}: ${fault}.`);
        },
      },
      { disallowComments: true },
    );
  } catch (error) {
    if (error instanceof Refused) return error;
    throw error;
  }
  return new Refused('notJson', `The JSON that begins on line ${firstLine} is broken.`);
}
