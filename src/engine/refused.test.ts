import { expect, test } from 'vitest';
import * as z from 'zod';
import { LIMITS } from '../protocol/limits.ts';
import { parseOrRefuse } from './refused.ts';

/** As an outside game would write it, with no limits. It counts the cards that it is asked about. */
function unboundedDeck() {
  const seen = { cards: 0 };
  const card = z.custom((value) => ++seen.cards && value === 0);
  const schema = z.object({ piles: z.array(z.array(card)), note: z.string().optional() });
  return { seen, parse: (input) => parseOrRefuse(schema, input, 'badPreset', 'The preset') };
}

test.each([
  ['one long list', { piles: [Array(40_000).fill(0)] }, /at most 32768 values/],
  ['many short lists', { piles: Array(200).fill(Array(200).fill(0)) }, /at most 32768 values/],
  ['many keys', { piles: [[0]], ...Array(40_000).fill(0) }, /at most 32768 values/],
  ['a long text', { piles: [[0]], note: 'x'.repeat(70_000) }, /more than 65536 characters/],
  ['a long key', { piles: [[0]], ['x'.repeat(70_000)]: 0 }, /more than 65536 characters/],
])('%s is refused before the schema sees an item', (_what, input, message) => {
  const { seen, parse } = unboundedDeck();
  expect(() => parse(input)).toThrow(message);
  expect(seen.cards).toBe(0);
});

test('the check of a list ends at its first bad item', () => {
  const { seen, parse } = unboundedDeck();
  expect(() => parse({ piles: [[0, ...Array(30_000).fill(1)]] })).toThrow(/"piles.0.1"/);
  expect(seen.cards).toBe(2);
});

test('whatever fits in a message passes', () => {
  const input = { piles: [Array((LIMITS.messageBytes - 14) / 2).fill(0)] };
  expect(JSON.stringify(input)).toHaveLength(LIMITS.messageBytes - 1);
  expect(unboundedDeck().parse(input)).toEqual(input);
});
