import { expect, test } from 'vitest';
import type { LogLine } from '../../engine/words.ts';
import { groupLines, linesOf, splitAt } from './log-lines.ts';

/** H is a heading, m a minor line, a dash has no line, and anything else is a plain one. */
function say(event: string): LogLine | null {
  if (event === '-') return null;
  return { text: event, weight: ({ H: 'heading', m: 'minor' } as const)[event] };
}

function outline(events: string, from = 0) {
  return groupLines(linesOf([...events], say, from)).map(({ heading, items }) => [
    heading?.index,
    items.map((item) => (Array.isArray(item) ? item.map((line) => line.index) : item.index)),
  ]);
}

test('lines go under the heading before them, and silent events leave no line', () => {
  expect(outline('xHx-xH')).toEqual([
    [undefined, [0]],
    [1, [2, 4]],
    [5, []],
  ]);
});

test('three minor lines in a row are folded, but not two, nor across a heading', () => {
  expect(outline('Hm-mmxmmHm')).toEqual([
    [0, [[1, 3, 4], 5, 6, 7]],
    [8, [9]],
  ]);
});

test('a line keeps its number when earlier events are left out', () => {
  expect(outline('HxHx', 2)).toEqual([[2, [3]]]);
});

test('only whole words are set apart for their icons', () => {
  expect(splitAt(['wood', 'Bene Gesserit'], 'Bene Gesserit get 2 wood in Elkwood, a wooden town.')).toEqual([
    '',
    'Bene Gesserit',
    ' get 2 ',
    'wood',
    ' in Elkwood, a wooden town.',
  ]);
});
