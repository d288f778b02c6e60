import { expect, test } from 'vitest';
import { progressAfter } from './event-queue.ts';

const events = (letters: string) => [...letters].map((type) => ({ type }));
const playingB = { length: 3, last: { type: 'c' }, cursor: 1 };

test('fresh events queue up behind those still being played', () => {
  expect(progressAfter(playingB, events('abcde'), 5)).toEqual({ length: 5, last: { type: 'e' }, cursor: 1 });
});

test.each([
  ['a jump far ahead', 'abcdefghi'],
  ['a step back', 'ab'],
  ['an undo followed by other moves', 'abxy'],
])('%s plays nothing', (_, letters) => {
  expect(progressAfter(playingB, events(letters), 5).cursor).toBe(letters.length);
});

test('the first events of a match that was empty on load are played', () => {
  expect(progressAfter({ length: 0, last: undefined, cursor: 0 }, events('ab'), 5).cursor).toBe(0);
});
