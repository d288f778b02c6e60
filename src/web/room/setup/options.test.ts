import { expect, test } from 'vitest';
import catan from '../../../games/catan/index.ts';
import { manifestOf } from '../../../protocol/manifest-of.ts';
import { hasBundle, inWords, isChanged, optionValue, variantOf, withBundle, withVariant } from './options.ts';

const schemas = {
  guard: { type: 'boolean', default: false },
  king: { type: 'boolean', default: true },
  pace: { default: 'slow', enum: ['slow', 'fast'], labels: { slow: 'At a walk' } },
};
const court = { title: 'Court', description: '', options: { guard: true, king: true } };

test('a bundle is on when each of its options has that value, by choice or by default', () => {
  expect(hasBundle(schemas, {}, court)).toBe(false);
  expect(hasBundle(schemas, { guard: true }, court)).toBe(true);
  expect(hasBundle(schemas, { guard: true, king: false }, court)).toBe(false);
});

test('switching a bundle on and off leaves the other options alone', () => {
  const on = withBundle({ pace: 'fast', king: false }, court, true);
  expect(on).toEqual({ pace: 'fast', guard: true, king: true });
  expect(withBundle(on, court, false)).toEqual({ pace: 'fast' });
});

test('a variant replaces the rare options, and leaves a main one that no variant sets', () => {
  const plain = { title: 'Plain', description: '', options: {} };
  const game = { options: schemas, variants: [plain, court], mainOptions: ['pace'] };
  expect(withVariant(game, { pace: 'fast', king: false }, plain)).toEqual({ pace: 'fast' });
  const found = [{}, { guard: true, pace: 'fast' }, { king: false }].map((chosen) => variantOf(game, chosen));
  expect(found).toEqual([plain, court, undefined]);
});

test('an option that was set back to its default does not count as changed', () => {
  expect(isChanged(schemas, { king: true }, 'king')).toBe(false);
  expect(isChanged(schemas, { king: false }, 'king')).toBe(true);
});

test("values are put in the game's words where it has any", () => {
  expect(inWords(schemas.pace, 'slow')).toBe('At a walk');
  expect(inWords(schemas.pace, 'fast')).toBe('fast');
  expect(inWords(schemas.guard, false)).toBe('Off');
});

test.each([{}, { headToHead: true }, { headToHead: true, victoryPoints: 12, friendlyRobber: false }])(
  'the form shows the values that the game will be played with: %j',
  (chosen) => {
    const { options } = manifestOf(catan);
    const shown = Object.keys(options).map((key) => [key, optionValue(options, chosen, key)]);
    expect(Object.fromEntries(shown)).toEqual(catan.schemas.options.parse(chosen));
  },
);
