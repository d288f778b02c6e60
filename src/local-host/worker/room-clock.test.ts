import { expect, onTestFinished, test, vi } from 'vitest';
import { RoomClock } from './room-clock.ts';

test('time stops while a room is cut off from its guests, and goes on from there', async () => {
  vi.useFakeTimers({ now: 0 });
  onTestFinished(() => vi.useRealTimers());
  const beats = [];
  const database = { beat: async (_code, next) => beats[beats.push(next(beats.at(-1))) - 1] };
  const clock = await RoomClock.start(database, 'BCDFGH');
  const timeAfter = (ms: number) => vi.advanceTimersByTimeAsync(ms).then(() => clock.now());

  expect(await timeAfter(10_000)).toBe(10_000);
  clock.cutOff(true);
  expect(await timeAfter(60_000)).toBe(13_000);
  clock.cutOff(false);
  expect(await timeAfter(6_000)).toBe(18_000);
});

test('a system clock that is set back, with the room open or shut, neither stops its time nor turns it back', async () => {
  const [HOUR, START] = [3_600_000, 100_000_000];
  vi.useFakeTimers({ now: START });
  onTestFinished(() => vi.useRealTimers());
  const beats = [];
  const database = { beat: async (_code, next) => beats[beats.push(next(beats.at(-1))) - 1] };
  const clock = await RoomClock.start(database, 'BCDFGH');
  await vi.advanceTimersByTimeAsync(10_500);
  const before = clock.now();

  vi.setSystemTime(Date.now() - HOUR);
  expect(clock.now()).toBe(before);
  await vi.advanceTimersByTimeAsync(5_500);
  expect(clock.now()).toBe(START + 15_000);

  clock.stop();
  vi.setSystemTime(Date.now() - HOUR);
  const reopened = await RoomClock.start(database, 'BCDFGH');
  await vi.advanceTimersByTimeAsync(2_000);
  expect(reopened.now()).toBe(START + 17_000);
});
