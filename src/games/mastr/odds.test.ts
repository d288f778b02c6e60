import { botsOf, simulateMatch } from 'turnhall/testing';
import { expect, test } from 'vitest';
import mastr from './index.ts';
import type { Duel } from './rules/types.ts';

const MATCHES = 3000;
/** Three standard errors of a share over that many matches. */
const NOISE = 3 * Math.sqrt(0.25 / MATCHES);

const levels = Object.fromEntries(botsOf(mastr));

function againstRandom(level: string): Duel[] {
  return Array.from(
    { length: MATCHES },
    (_, index) => simulateMatch(mastr, { seats: 2, seed: `odds-${index}` }, [levels[level], levels.random]).match.state,
  );
}

function expectShare(duels: Duel[], holds: (duel: Duel) => boolean, share: number): void {
  expect(Math.abs(duels.filter(holds).length / duels.length - share)).toBeLessThan(NOISE);
}

test.each([
  ['random', 0.457, 0.086],
  ['easy', 0.491, 0.086],
  ['hard', 0.576, 0.082],
])('against random, %s wins %d of its matches and draws %d', (level, wins, draws) => {
  const duels = againstRandom(level);
  expectShare(duels, ({ scores }) => scores[0] > scores[1], wins);
  expectShare(duels, ({ scores }) => scores[0] === scores[1], draws);
});

test('random matches last three, four or five battles, in the known shares', () => {
  const duels = againstRandom('random');
  expect(new Set(duels.map(({ battles }) => battles.length))).toEqual(new Set([3, 4, 5]));
  for (const [length, share] of [
    [3, 0.14],
    [4, 0.46],
    [5, 0.4],
  ])
    expectShare(duels, ({ battles }) => battles.length === length, share);
});
