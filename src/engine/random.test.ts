import { describe, expect, test } from 'vitest';
import { Chance } from './chance.ts';
import { QuickRandom, Random } from './random.ts';

class Scripted extends Random {
  constructor(private readonly script: number[]) {
    super();
  }

  protected word(): number {
    const word = this.script.shift();
    if (word === undefined) throw new Error('The script has run out.');
    return word;
  }
}

/** Pearson's statistic for a draw that should have this many equally likely outcomes. */
function chiSquared(outcomes: number, draw: () => unknown): number {
  const each = 1000;
  const counts = new Map<unknown, number>();
  for (let index = 0; index < outcomes * each; index++) {
    const outcome = draw();
    counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  }
  expect(counts.size).toBe(outcomes);
  return [...counts.values()].reduce((sum, count) => sum + (count - each) ** 2 / each, 0);
}

test('a word that would favour the low faces is drawn again', () => {
  // 2³² leaves 4 when divided by 6, so the top four words are refused.
  expect(new Scripted([2 ** 32 - 1, 2 ** 32 - 4, 2 ** 32 - 5]).die()).toBe(6);
});

test('a shuffle works from the last place down, one word for each, as stored matches expect', () => {
  expect(new Scripted([0, 2, 0]).shuffle(['a', 'b', 'c', 'd'])).toEqual(['b', 'd', 'c', 'a']);
});

test('a float never reaches 1', () => {
  expect(new Scripted([2 ** 32 - 1]).float()).toBeLessThan(1);
});

test('picking from nothing is an error', () => {
  expect(() => new QuickRandom('pick').pick([])).toThrow('nothing to pick');
});

// The limits are those that a fair generator stays under 999 times in 1,000.
describe.each([
  ['a match’s chance', (): Random => Chance.fromSeed('fair')],
  ['the bots’ generator', (): Random => new QuickRandom('fair')],
])('%s', (_name, make) => {
  test('rolls each face as often', () => {
    const random = make();
    expect(chiSquared(6, () => random.die())).toBeLessThan(20.5);
  });

  test('deals each order as often', () => {
    const random = make();
    expect(chiSquared(24, () => random.shuffle([1, 2, 3, 4]).join())).toBeLessThan(49.7);
  });
});

test('the bots’ generator repeats with a seed, and only with one', () => {
  const start = (random: Random): number[] => [random.float(), random.float(), random.float()];
  expect(start(new QuickRandom('a'))).toEqual(start(new QuickRandom('a')));
  expect(start(new QuickRandom('a'))).not.toEqual(start(new QuickRandom('b')));
  expect(start(new QuickRandom())).not.toEqual(start(new QuickRandom()));
});
