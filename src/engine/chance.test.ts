import { createCipheriv, createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { Chance } from './chance.ts';

function words(chance: Chance, count: number): number[] {
  return Array.from({ length: count }, () => chance.float() * 2 ** 32);
}

test.each(['', 'any text', 'ünï 骰子'])(
  'the stream for "%s" is the ChaCha20 of node:crypto, page after page',
  (seed) => {
    const key = createHash('sha256').update(seed).digest();
    const stream = createCipheriv('chacha20', key, Buffer.alloc(16)).update(Buffer.alloc(4000));
    const expected = Array.from({ length: 1000 }, (_, index) => stream.readUInt32LE(index * 4));
    expect(words(Chance.fromSeed(seed), 1000)).toEqual(expected);
  },
);

test('fixed dice come first, and leave the generator where it was', () => {
  const [fixed, free] = [Chance.fromSeed('dice', [6, 1, 4]), Chance.fromSeed('dice')];
  expect([fixed.die(), fixed.die(), fixed.die()]).toEqual([6, 1, 4]);
  for (let roll = 0; roll < 20; roll++) expect(fixed.die()).toBe(free.die());
});

test('a shuffle uses up no fixed dice', () => {
  const chance = Chance.fromSeed('dice', [6, 1]);
  chance.shuffle([1, 2, 3, 4, 5, 6]);
  expect([chance.die(), chance.die()]).toEqual([6, 1]);
});

test('every draw is counted, fixed dice included', () => {
  const chance = Chance.fromSeed('count', [2]);
  const counts = [chance.draws];
  for (let roll = 0; roll < 2; roll++) {
    chance.die();
    counts.push(chance.draws);
  }
  expect(counts).toEqual([0, 1, 2]);
});

test.each([0, 5, 127, 128, 129])('a clone made after %i words goes on alike, and apart', (drawn) => {
  const chance = Chance.fromSeed('clone', [3, 5]);
  chance.die();
  words(chance, drawn);
  const copy = chance.clone();
  const ahead = [copy.die(), ...words(copy, 300)];
  expect([chance.die(), ...words(chance, 300)]).toEqual(ahead);
  expect(ahead[0]).toBe(5);
});
