import { expect, onTestFinished, test, vi } from 'vitest';
import { RateLimits } from './rates.ts';

test('a limit ends on time, wherever the system clock is set', () => {
  vi.useFakeTimers({ toFake: ['Date', 'performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const [rates, rate] = [new RateLimits(true), { unit: 'requests', count: 1, seconds: 10 }];
  const knock = () => rates.spend(rate, 'Ada');
  knock();
  vi.setSystemTime(Date.now() - 3_600_000);
  expect(knock).toThrow('Slow down');
  vi.advanceTimersByTime(10_000);
  expect(knock).not.toThrow();
  vi.setSystemTime(Date.now() + 7_200_000);
  expect(knock).toThrow('Slow down');
});
