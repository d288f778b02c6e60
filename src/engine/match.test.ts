import { expect, test } from 'vitest';
import { Chance } from './chance.ts';
import type { Game } from './game.ts';
import { Match, type MatchSetup } from './match.ts';
import { type Nim, nim } from './nim.fixture.ts';

function start(setup: Partial<MatchSetup> = {}, game: Game<Nim> = nim): Match<Nim> {
  return Match.start(game, { seats: 2, seed: 'nim', ...setup });
}

function refused(code: string, words: string): unknown {
  return expect.objectContaining({ name: 'Refused', code, message: expect.stringContaining(words) });
}

test('a set-up gets its defaults and its fixed dice', () => {
  expect(start({ dice: [6] }).state.stones).toBe(10);
  expect(start({ dice: [6], options: { base: 1 } }).state.stones).toBe(7);
});

test.each([
  [{ seats: 3 }, 'badSeats', 'Nim takes 2 seats, not 3.'],
  [{ options: { base: 'four' } }, 'badOptions', 'The options cannot be used at "base"'],
  [{ preset: { pebbles: 1 } }, 'badPreset', 'pebbles'],
  [{ preset: { stones: 0 } }, 'tooFew', 'There are too few stones.'],
])('the set-up %j is refused', (setup, code, words) => {
  expect(() => start(setup)).toThrow(refused(code, words));
});

test.each([
  [2, { take: 1 }, 'noSuchSeat', 'seats run from 0 to 1'],
  [0.5, { take: 1 }, 'noSuchSeat', 'no seat 0.5'],
  [0, null, 'badAction', 'The action cannot be used'],
  [0, { take: 4 }, 'badAction', 'at "take"'],
  [0, { take: 3 }, 'tooFew', 'There are too few stones.'],
  [1, { take: 1 }, 'notYourTurn', 'It is Ada’s turn.'],
])('seat %d playing %j is refused, and nothing changes', (seat, action, code, words) => {
  const match = start({ preset: { stones: 2 } });
  expect(() => match.check(seat, action, ['Ada', 'Ben'])).toThrow(refused(code, words));
  expect(match.state).toEqual({ stones: 2, turn: 0 });
});

test('a finished match offers nothing and takes nothing', () => {
  const match = start({ preset: { stones: 2 } });
  match.apply(0, match.check(0, { take: 2 }));
  expect(match.picture(1)).toMatchObject({ choices: null, waiting: [], result: { winners: [0] } });
  expect(() => match.check(1, { take: 1 })).toThrow(refused('matchOver', 'over'));
});

test('play on a clone leaves the match and its chance alone', () => {
  const match = start({ dice: [1] });
  const copy = match.clone();
  copy.apply(0, { take: 3 });
  const drawn = copy.chance.float();
  expect([match.state.stones, copy.state.stones]).toEqual([5, 2]);
  expect(match.chance.float()).toBe(drawn);
});

test('a fork hands the new seed’s chance to the game’s reshuffle', () => {
  const match = start({}, { ...nim, reshuffle: (heap, chance) => Object.assign(heap, { stones: chance.int(1e6) }) });
  match.fork('later');
  expect(match.state.stones).toBe(Chance.fromSeed('later').int(1e6));
});

test('a hidden decision shows only to its own seat and in an open replay', () => {
  const match = start(
    {},
    { ...nim, decisions: (heap) => nim.decisions(heap).map((open) => ({ ...open, hidden: true })) },
  );
  const viewers = [0, 1, null, 'all'] as const;
  expect(viewers.map((viewer) => match.picture(viewer).waiting.length)).toEqual([1, 0, 0, 1]);
  expect(viewers.map((viewer) => match.picture(viewer).decisions.length)).toEqual([1, 0, 0, 0]);
});
