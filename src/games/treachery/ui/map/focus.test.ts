import { expect, test } from 'vitest';
import { LOCATION_IDS, type Location, TERRITORIES } from '../../data/index.ts';
import type { View } from '../../types/index.ts';
import { anchorOf } from './anchors.ts';
import { EDGE } from './detail.ts';
import { type Focus, focusOf, subjectOf } from './focus.ts';

const picking = (places: Location[], selected: Location[] = []) => ({
  places,
  selected,
  label: String,
  onPick: String,
});

function expectCloseOn({ x, y, zoom }: Focus, places: Location[]): void {
  expect(zoom).toBeGreaterThan(1.2);
  for (const spot of places.map(anchorOf))
    expect(Math.max(Math.abs(spot.x - x), Math.abs(spot.y - y))).toBeLessThan(EDGE / zoom - 60);
}

test('the camera takes in all of a battlefield, or the place that a question is about', () => {
  const battle = { battle: { territory: 'pasty-mesa' } } as View;
  expectCloseOn(focusOf(subjectOf(battle, null, null), null), TERRITORIES['pasty-mesa'].locations);
  const ask = { kind: 'intrusion', territory: 'carthag' } as const;
  expectCloseOn(focusOf(subjectOf({ battle: null } as View, ask, null), null), ['carthag:10']);
});

test('it closes in on lit places that lie together, and among scattered ones only on the one that is picked', () => {
  const near: Location[] = ['arrakeen:9', 'carthag:10', 'old-gap:9'];
  expectCloseOn(focusOf([], picking(near)), near);
  expect(focusOf([], picking(LOCATION_IDS)).zoom).toBe(1);
  expectCloseOn(focusOf(['meridian:0'], picking(LOCATION_IDS, ['meridian:0'])), ['meridian:0']);
});
