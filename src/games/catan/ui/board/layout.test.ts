import { expect, test } from 'vitest';
import { GEOMETRY } from '../../rules/components/geometry.ts';
import { boatPosition, centreOf, drawnAt, nearestTowards } from './layout.ts';

const ARROWS = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 0, y: -1 },
];

test.each(Object.values(GEOMETRY))('the arrow keys reach every place on the $size board', (geometry) => {
  const roads = geometry.edges.map(({ id }) => centreOf(geometry, { piece: 'road', at: id }));
  for (const points of [geometry.hexes.map(drawnAt), geometry.vertices.map(drawnAt), roads]) {
    const reached = new Set([0]);
    for (const index of reached)
      for (const arrow of ARROWS) reached.add(Math.max(0, nearestTowards(points, points[index], arrow)));
    expect(reached.size).toBe(points.length);
  }
});

test.each(Object.values(GEOMETRY))('every boat of the $size board lies out at sea', (geometry) => {
  for (const edge of geometry.harbourEdges) {
    const boat = boatPosition(geometry, edge);
    const distances = geometry.hexes.map(drawnAt).map(({ x, y }) => Math.hypot(x - boat.x, y - boat.y));
    expect(Math.min(...distances)).toBeGreaterThan(85);
  }
});
