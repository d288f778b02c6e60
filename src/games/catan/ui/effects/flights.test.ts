import { expect, test } from 'vitest';
import { toCards } from '../../rules/components/cards.ts';
import { flightsOf } from './flights.ts';

test('a city draws two cards from its hex', () => {
  const gains = [{ seat: 1, hex: 4, resource: 'brick', count: 2 } as const];
  const flight = { face: 'brick', from: 'hex-4', to: 'seat-1' };
  expect(flightsOf({ type: 'produced', gains, blocked: null, short: [] })).toEqual([flight, flight]);
});

test('a stolen card flies face down past those who may not see it', () => {
  expect(flightsOf({ type: 'robbed', seat: 0, victim: 2, resource: null })).toEqual([
    { face: 'resourceBack', from: 'seat-2', to: 'seat-0' },
  ]);
});

test('the cards of a trade cross', () => {
  const [give, take] = [
    [1, 0, 0, 0, 0],
    [0, 0, 0, 0, 1],
  ].map(toCards);
  expect(flightsOf({ type: 'traded', seat: 0, partner: 1, give, take })).toEqual([
    { face: 'wood', from: 'seat-0', to: 'seat-1' },
    { face: 'iron', from: 'seat-1', to: 'seat-0' },
  ]);
});
