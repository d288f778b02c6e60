import { expect, test } from 'vitest';
import { nim } from '../../../engine/nim.fixture.ts';
import { simulatedFile } from '../../../engine/timeline.fixture.ts';
import { LIMITS } from '../../../protocol/limits.ts';
import { readMatches, timelineOf } from './parse.ts';

const file = simulatedFile(nim);
const read = (...lines: string[]) => readMatches(new TextEncoder().encode(lines.join('\r\n')));

test('a line that cannot be read is named, and the others stay good', () => {
  const line = JSON.stringify(file);
  expect(read(line, '', line.slice(0, 40), JSON.stringify({ ...file, format: 'turnhall/2' }), line)).toEqual([
    { line: 1, file },
    { line: 3, fault: expect.stringContaining('cut off at line 3') },
    { line: 4, fault: expect.stringContaining('turnhall/2') },
    { line: 5, file },
  ]);
});

test('a match too long for a page is refused before it is played', () => {
  const actions = Array(LIMITS.replay.actions + 1).fill(0);
  expect(read(JSON.stringify({ ...file, actions }))).toEqual([{ line: 1, fault: expect.stringContaining('at most') }]);
});

test('a move against the rules is refused with its place', () => {
  const actions = file.actions.with(1, { seat: 0, action: { take: 1 } });
  expect(() => timelineOf(nim, { ...file, actions })).toThrow(/^Move 2 \("actions.1"\) cannot be played/);
});

test('reading stops when a thousand lines are bad', () => {
  expect(() => read(JSON.stringify(file), 'x\n'.repeat(2_000))).toThrow(/More than 1000 lines/);
});
