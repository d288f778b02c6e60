import { expect, test } from 'vitest';
import { readMatchTexts, streamMatchTexts, TEXT_LIMITS } from './match-text.ts';

const match = {
  format: 'turnhall/1',
  game: 'nim',
  seats: 2,
  seed: 'dé 🎲',
  actions: [{ seat: 0, action: { take: 1 } }],
};
const line = JSON.stringify(match);
const indented = JSON.stringify(match, null, '\t');
const read = (content) => [...readMatchTexts(Buffer.from(content))];
const utf16 = (text) => Buffer.from(text, 'utf16le');
const byteByByte = (content) => [...Buffer.from(content)].map((byte) => Uint8Array.of(byte));

async function stream(chunks) {
  const texts = [];
  for await (const text of streamMatchTexts(chunks)) texts.push(text);
  return texts;
}

test.each([
  ['a byte-order mark', `\uFEFF${line}`],
  ['indentation and CRLF', indented.replaceAll('\n', '\r\n')],
  ['UTF-16', utf16(`\uFEFF${indented}`)],
  ['big-endian UTF-16', utf16(`\uFEFF${indented}`).swap16()],
])('a file saved with %s reads the same, whole or byte by byte', async (_what, content) => {
  expect(read(content)).toEqual([{ line: 1, data: match }]);
  expect(await stream(byteByByte(content))).toEqual([{ line: 1, data: match }]);
});

test('in JSON Lines, blank lines are passed over and a broken line is refused by itself', () => {
  expect(read(`{"format":\r\n\r\n${line}\r\n\uFEFF${line}\r\n`)).toMatchObject([
    { line: 1, refusal: { code: 'cutOff' } },
    { line: 3, data: match },
    { line: 4, data: match },
  ]);
});

test('a line that is not UTF-8 is refused by itself', () => {
  const bytes = Buffer.concat([Buffer.from(`${line}\n`), Buffer.from(`${line}\n`, 'latin1'), Buffer.from(line)]);
  expect(read(bytes)).toMatchObject([
    { data: match },
    { refusal: { message: expect.stringMatching(/^Line 2 is not UTF-8/) } },
    { data: match },
  ]);
});

test('JSON Lines are read line by line even when no line is a match', () => {
  const cut = line.slice(0, -3);
  expect(read(`${cut}\n${cut}\n`).map(({ refusal }) => refusal.code)).toEqual(['cutOff', 'cutOff']);
  expect(read('{"game":"nim"}\n{"game":"nim"}').map(({ data }) => data)).toEqual([{ game: 'nim' }, { game: 'nim' }]);
});

test.each([
  ['empty', ' \n', /is empty/],
  ['cut off', indented.slice(0, 60), /cut off at line 5, column 5/],
  [
    'cut off inside a character',
    Buffer.from(line).subarray(0, Buffer.from(line).indexOf('🎲') + 2),
    /cut off at line 1/,
  ],
  ['broken in the middle', indented.replace('"nim",', '"nim"'), /line 4, column 2: comma expected/],
  ['cut off after a move on a line of its own', line.replace('[', '[\n').slice(0, -2), /cut off at line 2/],
  ['ended by a stray comma', line.replace(/}$/, ',}'), /broken at line 1, column \d+: property name expected/],
  ['in a legacy code page', Buffer.from(indented, 'latin1'), /Line 5 is not UTF-8/],
  ['UTF-16 without a mark', utf16(line), /Line 1 is not UTF-8 text, or UTF-16 with a byte-order mark/],
  ['written with NaN', line.replace('2', 'NaN'), /column 45: "NaN" is not JSON/],
  ['one byte long', '{', /line 1, column 2/],
  ['broken after blank lines', `\n\n${indented.replace('"nim",', '\n\n"nim"')}`, /line 8, column 2/],
  ['nested without end', '['.repeat(200_000), /32 levels deep at line 1, column 33/],
])('a file that is %s is refused with the cause and the place', (_what, content, message) => {
  expect(() => read(content)).toThrow(message);
});

test('where the chunks are cut changes no line and no verdict', async () => {
  const bytes = Buffer.concat([Buffer.from('café\r\n \r\n', 'latin1'), Buffer.from(`${line}\r\n\r\n${line}\r${line}`)]);
  expect(read(bytes).map((text) => [text.line, text.refusal?.code])).toEqual([
    [1, 'badEncoding'],
    [3, undefined],
    [5, undefined],
    [6, undefined],
  ]);
  expect(await stream(byteByByte(bytes))).toEqual(read(bytes));
});

test('a name may hold the replacement character', () => {
  const named = { ...match, names: ['Ren\uFFFD'] };
  expect(read(JSON.stringify(named))).toEqual([{ line: 1, data: named }]);
});

test('a line that is too long is refused by itself, and a document as a whole', async () => {
  const filler = Array(TEXT_LIMITS.length / 2 ** 20 + 1).fill(Buffer.alloc(2 ** 20, 'x'));
  expect(await stream([...filler, Buffer.from(`\n${line}`)])).toMatchObject([
    { line: 1, refusal: { code: 'tooLarge' } },
    { line: 2, data: match },
  ]);
  const lines = filler.flatMap((chunk) => [chunk, Buffer.from('\n')]);
  await expect(stream(lines)).rejects.toThrow(/begins on line 1 is too long/);
});

test('a match of a million empty objects is refused before they are built', () => {
  expect(read(`{"forks":[${'{},'.repeat(1_000_000)}{}]}`)).toMatchObject([{ refusal: { code: 'tooManyValues' } }]);
});
