import { expect, test } from 'vitest';
import { BOTS_GRACE_MS, formGroups } from './matching.ts';

const waiter = (rating, since = 0, botsSince = null) => ({
  person: { id: `${rating}` },
  muted: new Set(),
  rating,
  since,
  botsSince,
});
const formed = (waiters, seats, now) =>
  formGroups(waiters, seats, now).map((group) => group.map(({ rating }) => rating));

test('whoever has waited longest gets the nearest rating', () => {
  const queue = [waiter(1600, 2), waiter(1500, 0), waiter(1520, 3)];
  expect(formed(queue, 2, 5)).toEqual([[1500, 1520]]);
});

test('a wide gap is bridged only when both have waited', () => {
  expect(formed([waiter(1200), waiter(1800)], 2, 29_000)).toEqual([]);
  expect(formed([waiter(1200), waiter(1800)], 2, 30_000)).toEqual([[1200, 1800]]);
  expect(formed([waiter(1200), waiter(1800, 59_000)], 2, 60_000)).toEqual([]);
});

test('a crowd fills whole tables, and nobody sits at two', () => {
  const crowd = Array.from({ length: 13 }, (_, index) => waiter(1500 + index, index));
  const groups = formed(crowd, 5, 100);
  expect(groups.map((group) => group.length)).toEqual([5, 5]);
  expect(new Set(groups.flat()).size).toBe(10);
});

test('a mute keeps two apart, whichever of them made it, and both are served with others', () => {
  const muting = (one, id) => ({ ...one, muted: new Set([id]) });
  const others = [waiter(1550, 2), waiter(1560, 3)];
  const groups = [
    [1500, 1550],
    [1501, 1560],
  ];
  expect(formed([muting(waiter(1500), '1501'), waiter(1501, 1), ...others], 2, 5)).toEqual(groups);
  expect(formed([waiter(1500), muting(waiter(1501, 1), '1500'), ...others], 2, 5)).toEqual(groups);
});

test('the offer of bots starts a lone player at once, and gives company time to come along', () => {
  expect(formed([waiter(1500, 0, 50)], 5, 50)).toEqual([[1500]]);
  const queue = [waiter(1500, 0, 50), waiter(1400, 1, 900), waiter(1300, 2)];
  expect(formed(queue, 5, 49 + BOTS_GRACE_MS)).toEqual([]);
  expect(formed(queue, 5, 50 + BOTS_GRACE_MS)).toEqual([[1500, 1400]]);
});
