import { expect, test } from 'vitest';
import { questAt } from '../quest.fixture.ts';
import { ordersFrom } from './orders.ts';

test('a distant attack counts the units that it sweeps up, and its steps are legal', () => {
  const match = questAt('6:B3 5:B1 4:B2 3:R2 1:R4');
  const order = ordersFrom(match.view(), 6).get(3);
  expect(order).toMatchObject({ movers: 3, chance: expect.closeTo(0.655954, 6) });
  for (const step of order?.steps ?? []) match.play(0, { type: 'move', ...step });
  expect(match.events().at(-1)).toMatchObject({ from: 4, to: 3, units: 3 });
});

test('a stack reaches the edge of its own land, but not a distant stack', () => {
  expect([...ordersFrom(questAt('6:B3 5:B2 4:B2 1:R4').view(), 6).keys()]).toEqual([5, 28, 3, 7]);
});

test('no order takes more moves than the turn has left', () => {
  const view = questAt('6:B3 5:B1 1:R4', { preset: { movesMade: 99 } }).view();
  expect([...ordersFrom(view, 6).keys()]).toEqual([5, 28]);
});
