import { expect, test } from 'vitest';
import { timeLeftText } from './time-left.ts';

test('time left is rounded up to the second, and never negative', () => {
  expect([-5, 1, 59_001, 3_599_500, 11_100_000, 187_200_000, 600_000_000].map(timeLeftText)).toEqual([
    '0:00',
    '0:01',
    '1:00',
    '60:00',
    '3 h',
    '52 h',
    '6 d',
  ]);
});
