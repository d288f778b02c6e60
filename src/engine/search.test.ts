import { expect, test } from 'vitest';
import type { Bot } from './bot.ts';
import { botsOf, SeatKnowledge } from './bot-levels.ts';
import { type Nim, nim } from './nim.fixture.ts';
import { QuickRandom } from './random.ts';
import { playOut, searchBot } from './search.ts';
import { simulateMatch } from './simulate.ts';

const levels = Object.fromEntries(botsOf(nim));

function facing(stones: number): SeatKnowledge<Nim> {
  const heap = { stones, turn: 0 };
  return new SeatKnowledge(nim, heap, null, nim.decisions(heap)[0], new QuickRandom('search'));
}

test('a game without bots of its own has all four levels', () => {
  expect(Object.keys(levels)).toEqual(['random', 'easy', 'normal', 'hard']);
});

test.each([
  [3, 3],
  [5, 1],
  [6, 2],
  [7, 3],
])('from %i stones, search takes the winning %i', (stones, take) => {
  expect(searchBot<Nim>(5000).decide(facing(stones))).toEqual({ take });
});

test('search beats random play from either seat', () => {
  let wins = 0;
  for (let index = 0; index < 100; index++) {
    const seat = index % 2;
    const bots = [levels.random, levels.random].with(seat, searchBot(1000));
    if (simulateMatch(nim, { seats: 2, seed: `duel-${index}` }, bots).match.result?.winners.includes(seat)) wins++;
  }
  expect(wins).toBeGreaterThan(75);
});

test('search with no time left still answers, whatever its budget', () => {
  const input = Object.assign(facing(9), { timeUp: () => true });
  expect([1, 2, 3]).toContain(searchBot<Nim>(Number.POSITIVE_INFINITY).decide(input).take);
});

test('a playout stops at its limit', () => {
  expect(playOut(nim, { stones: 100, turn: 0 }, new QuickRandom('limit'), 5)).toEqual({ result: null, steps: 5 });
});

test('a simulation repeats exactly', () => {
  const moves = (seed: string): unknown =>
    simulateMatch(nim, { seats: 2, seed, options: { base: 40 } }, [levels.easy, levels.random]).moves;
  expect(moves('one')).toEqual(moves('one'));
  expect(moves('one')).not.toEqual(moves('two'));
});

test('a bot’s illegal move stops a simulation, and says how to repeat it', () => {
  const greedy: Bot<Nim> = { decide: () => ({ take: 3 }) };
  expect(() => simulateMatch(nim, { seats: 2, seed: 'greed', preset: { stones: 4 } }, [greedy, greedy])).toThrow(
    'seat 1 at action 1 with seed "greed"',
  );
});
