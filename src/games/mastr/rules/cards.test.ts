import { expect, test } from 'vitest';
import { beats, CARDS, CLASSES, classBeats, rankOf } from './cards.ts';

test('each class beats the two that the table says', () => {
  const table = CLASSES.map((row) => CLASSES.map((column) => (classBeats(row, column) ? 'W' : '.')).join(''));
  expect(table).toEqual(['.W.W.', '..W.W', 'W..W.', '.W..W', 'W.W..']);
});

test('of two different cards exactly one wins', () => {
  for (const card of CARDS) {
    for (const other of CARDS.filter((id) => id !== card)) expect(beats(card, other)).toBe(!beats(other, card));
  }
});

test('a card of rank r beats 9 + r of the others', () => {
  for (const card of CARDS) expect(CARDS.filter((other) => beats(card, other))).toHaveLength(9 + rankOf(card));
});

test('the unshuffled deck runs by class, with ranks rising', () => {
  expect(CARDS).toHaveLength(25);
  expect([CARDS[0], CARDS[4], CARDS[5], CARDS[24]]).toEqual(['mage-1', 'mage-5', 'archer-1', 'rogue-5']);
});
