import { printParseErrorCode, visit } from 'jsonc-parser';
import { isRecord, MAX_NESTING } from './json.ts';
import { Refused } from './refused.ts';

/** One match's JSON, or why its line could not be read. Lines count from 1. */
export type MatchText = { line: number; data: unknown } | { line: number; refusal: Refused };

export function refuseIfOversized(bytes: number, limit: number): void {
  if (bytes <= limit) return;
  const megabytes = (size: number): string => `${Math.ceil((size / 2 ** 20) * 10) / 10} MB`;
  throw new Refused('tooLarge', `The file is ${megabytes(bytes)}, and the limit is ${megabytes(limit)}.`);
}

/** Splits a file into its matches: one JSON document, or one a line. Throws `Refused` if it holds none. */
export function* readMatchTexts(bytes: Uint8Array): Generator<MatchText> {
  const text = decode(bytes);
  if (text.trim() === '') throw new Refused('emptyFile', 'The file is empty.');
  const whole = readJson(text, 1);
  if ('data' in whole) {
    yield whole;
    return;
  }
  const lines = text.split(/\r\n|\n|\r/);
  if (!lines.some(holdsMatch)) throw whole.refusal;
  for (const [index, line] of lines.entries()) {
    // Files joined end to end carry their byte-order marks along, and `trim` takes those too.
    if (line.trim() !== '') yield readJson(line.trim(), index + 1);
  }
}

/** Windows saves text with a byte-order mark, or as UTF-16, in which JSON's first character has a zero byte. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0))
    return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0))
    return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Guessing a code page could silently change the seed, and with it the dice.
    const lines = new TextDecoder().decode(bytes).split('\uFFFD', 1)[0].split('\n').length;
    if (isCutMidCharacter(bytes)) return new TextDecoder().decode(bytes);
    throw new Refused('badEncoding', `Line ${lines} is not UTF-8 or UTF-16 text. Save the file again as UTF-8.`);
  }
}

function isCutMidCharacter(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true });
    return true;
  } catch {
    return false;
  }
}

function holdsMatch(line: string): boolean {
  try {
    const data: unknown = line.includes('"format"') ? JSON.parse(line.trim()) : null;
    return isRecord(data) && 'format' in data;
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
