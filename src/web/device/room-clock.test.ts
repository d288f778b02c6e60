import { expect, onTestFinished, test, vi } from 'vitest';
import { RoomClock } from './room-clock.ts';

test('time stops while a room is cut off from its guests, and goes on from there', async () => {
  vi.useFakeTimers({ now: 0 });
  onTestFinished(() => vi.useRealTimers());
  const beats = [];
  const shelf = { beat: async (_code, next) => beats[beats.push(next(beats.at(-1))) - 1] };
  const clock = await RoomClock.start(shelf, 'BCDFGH');
  const timeAfter = (ms: number) => vi.advanceTimersByTimeAsync(ms).then(() => clock.now());

  expect(await timeAfter(10_000)).toBe(10_000);
  clock.cutOff(true);
  expect(await timeAfter(60_000)).toBe(13_000);
  clock.cutOff(false);
  expect(await timeAfter(6_000)).toBe(18_000);
});
