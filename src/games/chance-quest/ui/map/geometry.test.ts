import { expect, test } from 'vitest';
import { MAP, TERRITORIES } from '../../rules/map.ts';
import { CELLS, EDGES, REGIONS } from './geometry.ts';

test.each(TERRITORIES)('region %i is one piece, with a long border to each neighbour and clear of all others', (id) => {
  expect(REGIONS[id].outline.match(/M/g)).toHaveLength(1);
  for (const neighbour of MAP[id].neighbours) {
    expect(EDGES.filter(({ ground, beyond }) => ground === id && beyond === neighbour).length).toBeGreaterThanOrEqual(
      4,
    );
  }
  const own = CELLS.filter(({ ground }) => ground === id);
  const near = CELLS.filter(
    (cell) => cell.ground > 0 && cell.ground !== id && own.some(({ x, y }) => Math.hypot(x - cell.x, y - cell.y) < 33),
  );
  expect(new Set(near.map(({ ground }) => ground))).toEqual(new Set(MAP[id].neighbours));
});
