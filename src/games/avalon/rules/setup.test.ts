import { stage } from 'turnhall/testing';
import { expect, test } from 'vitest';
import avalon from '../index.ts';
import { Table, tableL } from '../tables.fixture.ts';

const roles = ['merlin', 'servant', 'assassin', 'servant', 'minion'];
const knights = ['merlin', 'goodLancelot', 'evilLancelot', 'servant', 'minion'];
const noSwitch = Array(5).fill(false);
const seeds = Array.from({ length: 60 }, (_, index) => `seed ${index}`);

test.each([
  ['an unknown option', { options: { dragons: true } }, 'dragons'],
  ['an unknown value', { options: { lancelots: 'both' } }, 'lancelots'],
  ['too few roles', { preset: { roles: roles.slice(1) } }, 'one role for each'],
  ['too many evil roles', { preset: { roles: roles.with(1, 'minion') } }, 'exactly 2 evil'],
  ['a special role twice', { preset: { roles: roles.with(1, 'merlin') } }, 'Merlin twice'],
  ['Lancelots without their option', { preset: { roles: knights } }, 'both Lancelots'],
  ['the option without Lancelots', { options: { lancelots: 'open' }, preset: { roles } }, 'both Lancelots'],
  ['a leader who is not there', { preset: { leader: 5 } }, 'no such seat'],
  ['an assassin without roles', { preset: { assassin: 2 } }, 'assassin needs'],
  ['an assassin who is not there', { preset: { roles, assassin: 7 } }, 'assassin needs'],
  ['a minion striking in place of the Assassin', { preset: { roles, assassin: 4 } }, 'assassin needs'],
  [
    'Lancelot as the assassin',
    { options: { lancelots: 'paired' }, preset: { roles: knights, assassin: 2 } },
    'assassin needs',
  ],
  ['loyalty cards without Lancelots', { preset: { loyalty: noSwitch } }, 'loyalty cards'],
  [
    'a hidden pile without its switches',
    { options: { lancelots: 'hidden' }, preset: { loyalty: noSwitch } },
    'loyalty cards',
  ],
  [
    'three open switches',
    { options: { lancelots: 'open' }, preset: { loyalty: [true, true, true, false, false] } },
    'loyalty cards',
  ],
])('a set-up with %s is refused', (_, setup, reason) => {
  expect(() => stage(avalon, setup)).toThrow(reason);
});

test('preset roles override the role options', () => {
  const table = stage(avalon, { options: { morgana: true, mordred: true, merlin: false }, preset: { roles } });
  expect(table.state.roles).toEqual(roles);
});

test('among several minions a preset takes the lowest seat, unless it names one', () => {
  const cast = ['merlin', 'minion', 'servant', 'minion', 'servant'] as const;
  expect(new Table([...cast]).state.assassin).toBe(1);
  expect(new Table([...cast], {}, { assassin: 3 }).state.assassin).toBe(3);
});

test('a preset assassin is ignored without Merlin', () => {
  expect(stage(avalon, { preset: { roles: roles.with(0, 'servant'), assassin: 0 } }).state.assassin).toBeNull();
});

test('Merlin, the first leader and the striking minion are all drawn', () => {
  const states = seeds.map((seed) => stage(avalon, { seed, options: { assassin: false } }).state);
  expect(new Set(states.map((state) => state.roles.indexOf('merlin'))).size).toBe(5);
  expect(new Set(states.map((state) => state.leader)).size).toBe(5);
  expect(new Set(states.map((state) => state.assassin === state.roles.indexOf('minion'))).size).toBe(2);
});

test('going on from an earlier match shuffles only the face-down loyalty cards', () => {
  const piles = seeds.map((seed) => {
    const table = tableL('hidden', [true, false, false, true, false]).quest([0, 2]).quest([0, 2, 3]);
    table.match.fork(seed);
    return table.state.loyalty;
  });
  expect(piles.every(([top]) => top)).toBe(true);
  expect(new Set(piles.map(String)).size).toBe(4);
});
