import { expect, test } from 'vitest';
import { LOCATIONS } from '../../data/index.ts';
import { contains, distance, type Point, polar, RADIUS, SECTOR_DEGREES } from '../geometry/geometry.ts';
import { CRAGS, LOCATION_OUTLINES, TERRITORY_OUTLINES } from '../geometry/outlines.ts';
import { anchorOf } from './anchors.ts';
import { mapLabels } from './lettering.ts';

function drawnAt(point: Point): string[] {
  return Object.keys(LOCATION_OUTLINES).filter((id) => contains(LOCATION_OUTLINES[id], point));
}

/** Walks round a location just outside its border, and measures how far it runs beside each other one. */
function bordersOf(id: string): Map<string, number> {
  const outline = LOCATION_OUTLINES[id];
  const lengths = new Map<string, number>();
  outline.forEach((from, index) => {
    const to = outline[(index + 1) % outline.length];
    const length = distance(from, to);
    for (const side of [0.05 / length, -0.05 / length]) {
      const beside = {
        x: (from.x + to.x) / 2 + (to.y - from.y) * side,
        y: (from.y + to.y) / 2 - (to.x - from.x) * side,
      };
      if (contains(outline, beside)) continue;
      for (const other of drawnAt(beside)) lengths.set(other, (lengths.get(other) ?? 0) + length);
    }
  });
  for (const crag of CRAGS) lengths.delete(crag);
  return lengths;
}

test('locations touch on the chart exactly when they are neighbours, and by a stretch that can be seen', () => {
  for (const [id, { neighbours }] of Object.entries(LOCATIONS)) {
    const borders = bordersOf(id);
    expect([...borders.keys()].sort(), id).toEqual([...neighbours].sort());
    expect(Math.min(...borders.values()), id).toBeGreaterThan(6);
  }
});

test('every point of the planet lies in exactly one place', () => {
  for (let degrees = 0.3; degrees < 360; degrees += 3.1)
    for (let radius = 5; radius < RADIUS - 1; radius += 19) expect(drawnAt(polar(degrees, radius))).toHaveLength(1);
});

test('anchors lie inside their own location and sector', () => {
  for (const [id, { sector }] of Object.entries(LOCATIONS)) {
    expect(drawnAt(anchorOf(id))).toEqual([id]);
    if (id === 'polar-sink') continue;
    const { x, y } = anchorOf(id);
    const degrees = (Math.atan2(x, y) * 180) / Math.PI + 360;
    expect(Math.round(degrees / SECTOR_DEGREES) % 18, id).toBe(sector);
  }
});

test('each territory carries its own name', () => {
  expect(mapLabels()).toHaveLength(42);
  for (const label of mapLabels())
    expect(contains(TERRITORY_OUTLINES[label.territory], label), label.territory).toBe(true);
});
