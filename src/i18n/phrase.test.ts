import { expect, test } from 'vitest';
import { counted, listOf, phrase, who } from './phrase.ts';
import { plainText } from './translate.ts';

const NAMES = ['Ada', 'Ben', 'Cy'];

test('a phrase joins text, numbers and other phrases, and leaves names to the reader', () => {
  const text = phrase`${who(1)} pays ${0} to ${phrase`${who(0)}’s ${'ally'}`}.`;
  expect(text).toContainEqual({ seat: 1 });
  expect(plainText(text, NAMES)).toBe('Ben pays 0 to Ada’s ally.');
  expect(plainText(text)).toBe('seat 1 pays 0 to seat 0’s ally.');
});

test.each([
  [[], ''],
  [[2], 'Cy'],
  [[0, 1], 'Ada and Ben'],
  [[0, 1, 2], 'Ada, Ben and Cy'],
])('seats %j read as "%s"', (seats, text) => {
  expect(plainText(who(seats), NAMES)).toBe(text);
});

test('a list may mix text and players', () => {
  expect(plainText(listOf(['the bank', who(0)]), NAMES)).toBe('the bank and Ada');
});

test('only one of a thing is singular', () => {
  expect([0, 1, 2].map((count) => counted(count, 'card'))).toEqual(['0 cards', '1 card', '2 cards']);
  expect(counted(2, 'city', 'cities')).toBe('2 cities');
});
