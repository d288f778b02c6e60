import { expect, test } from 'vitest';
import { canonicalJson } from './json.ts';
import { digestOf, hashOf } from './proof.ts';
import { runInSlices } from './steps.ts';

test('long work lets timers run in between', async () => {
  const stepsDone: number[] = [];
  let done = 0;
  function* work() {
    for (; done < 300; done++) {
      for (const end = performance.now() + 0.2; performance.now() < end; );
      yield;
    }
    return 'result';
  }
  const timer = setInterval(() => stepsDone.push(done), 1);
  expect(await runInSlices(work())).toBe('result');
  clearInterval(timer);
  expect(Math.max(...[...stepsDone, 300].map((at, index) => at - (stepsDone[index - 1] ?? 0)))).toBeLessThan(40);
});

test.each([0, 1, 3])('the digest of %i moves is the hash of their canonical JSON', (length) => {
  const moves = Array.from({ length }, (_, seat) => ({ seat, action: { b: 'é', a: [seat] } }));
  expect(digestOf(moves)).toBe(hashOf(canonicalJson(moves.map(({ seat, action }) => [seat, action]))));
});
