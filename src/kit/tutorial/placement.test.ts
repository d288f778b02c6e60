import { expect, test } from 'vitest';
import { placeCard } from './placement.ts';

const card = { width: 200, height: 100 };
const screen = { width: 800, height: 600 };

test.each([
  ['under a spot near the top', { x: 300, y: 20, width: 100, height: 50 }, { x: 250, y: 84 }],
  [
    'over a spot in the bottom corner, and on the screen',
    { x: 760, y: 550, width: 40, height: 50 },
    { x: 592, y: 436 },
  ],
  ['beside a spot as tall as the screen', { x: 600, y: 0, width: 200, height: 600 }, { x: 386, y: 250 }],
  ['at the foot of a spot that fills the screen', { x: 0, y: 0, ...screen }, { x: 300, y: 492 }],
  ['high in the middle without a spot', null, { x: 300, y: 125 }],
])('a card goes %s', (_, spot, place) => {
  expect(placeCard(spot, card, screen)).toEqual(place);
});

test('on a phone a card stays at the top, unless its spot is there', () => {
  const phone = { width: 220, height: 600 };
  const spot = { x: 60, y: 300, width: 100, height: 50 };
  expect(placeCard(spot, card, phone)).toEqual({ x: 10, y: 58 });
  expect(placeCard({ ...spot, y: 100 }, card, phone)).toEqual({ x: 10, y: 164 });
});
