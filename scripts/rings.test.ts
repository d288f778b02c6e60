import { expect, test } from 'vitest';
import { ringsOf } from './rings.ts';

test('folders that import each other are found through their subfolders', () => {
  const ring = [
    ['src/a/one.ts', 'src/b/x/two.ts'],
    ['src/b/y/three.ts', 'src/a/four.ts'],
  ];
  expect(ringsOf(ring)).toEqual([ring]);
  expect(ringsOf([ring[0], ['src/b/y/three.ts', 'src/b/x/two.ts']])).toEqual([]);
});
