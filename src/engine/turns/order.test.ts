import { expect, test } from 'vitest';
import { eliminate, lastInPlay, passTurn, seatsInPlay, turnOrder } from './order.ts';

test('the turn goes round, and skips eliminated seats', () => {
  const order = eliminate(turnOrder(4, 2), 3);
  expect(seatsInPlay(order)).toEqual([2, 0, 1]);
  expect(passTurn(order)).toEqual({ seats: 4, current: 0, turn: 1, out: [3] });
  expect([passTurn(order, 2).current, passTurn(order, 3).current]).toEqual([2, 0]);
  expect(order).toMatchObject({ current: 2, turn: 0 });
});

test('the last seat in play is named, and a seat goes out only once', () => {
  const order = eliminate(eliminate(turnOrder(3), 1), 1);
  expect([order.out, lastInPlay(order)]).toEqual([[1], null]);
  expect(lastInPlay(eliminate(order, 2))).toBe(0);
  expect(passTurn(eliminate(eliminate(order, 2), 0)).current).toBe(0);
});
