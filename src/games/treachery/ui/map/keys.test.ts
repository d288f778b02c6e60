import { expect, test } from 'vitest';
import { LOCATION_IDS, type Location } from '../../data/index.ts';
import { placeAfterKey } from './keys.ts';

test('the arrow keys lead from the Polar Sink to every place on the map', () => {
  const reached = new Set<Location>(['polar-sink']);
  for (const from of reached)
    for (const key of ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'])
      reached.add(placeAfterKey(key, from, LOCATION_IDS) ?? from);
  expect(reached.size).toBe(LOCATION_IDS.length);
});

test('a letter goes round the lit places that start with it', () => {
  const lit: Location[] = ['arrakeen:9', 'carthag:10', 'arsunt:10', 'the-great-flat:14'];
  expect(placeAfterKey('a', 'arrakeen:9', lit)).toBe('arsunt:10');
  expect(placeAfterKey('a', 'arsunt:10', lit)).toBe('arrakeen:9');
  expect(placeAfterKey('G', 'arsunt:10', lit)).toBe('the-great-flat:14');
  expect(placeAfterKey('Tab', 'arsunt:10', lit)).toBeUndefined();
});
