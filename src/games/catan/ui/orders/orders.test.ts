import { QuickRandom } from 'turnhall/sdk';
import { expect, test } from 'vitest';
import { BLUE, END, position, RED, WHITE } from '../../table.fixture.ts';
import { delayOf, dueOrder, LONGEST_MS, NO_ORDERS, type Orders, TIMES_KEPT, USUAL_TIMES, withTime } from './orders.ts';

const offered = position([{ hand: { wood: 1 } }, { hand: { iron: 1 } }, { hand: { sheep: 1 } }]).play(BLUE, {
  type: 'offerTrade',
  give: ['wood'],
  take: ['iron'],
});
const due = (seat: number, orders: Partial<Orders>, table = offered) =>
  dueOrder(table.picture(seat), { ...NO_ORDERS, ...orders });
const DECLINE = { type: 'rejectTrade', offerId: 1 };

test('an order declines only the offers that it names', () => {
  expect(due(WHITE, {})).toBeNull();
  expect(due(RED, { declineUnpayable: true, declineFrom: [WHITE], passSlot: 'always' })).toBeNull();
  expect(due(WHITE, { declineUnpayable: true })).toMatchObject({ action: DECLINE, tellsOfHand: true });
  for (const seat of [RED, WHITE])
    expect(due(seat, { declineUnpayable: true, declineFrom: [BLUE] })).toMatchObject({
      action: DECLINE,
      tellsOfHand: false,
    });
});

test('an order passes a special build slot, and never a turn', () => {
  const table = position([{}, { hand: { sheep: 1, wheat: 1, iron: 1 } }], { seats: 5 });
  expect(due(BLUE, { passSlot: 'always' }, table)).toBeNull();
  table.play(BLUE, END);
  expect(due(RED, { passSlot: 'idle' }, table)).toBeNull();
  expect(due(RED, { passSlot: 'always' }, table)).toMatchObject({ action: END, tellsOfHand: false });
  table.play(RED, END);
  expect(due(WHITE, { passSlot: 'idle' }, table)).toMatchObject({ action: END, tellsOfHand: true });
});

test('an order that depends on the hand takes as long as the player does by hand', () => {
  const source = new QuickRandom('delays');
  const random = (): number => source.int(1000) / 1000;
  const [telling, blind] = [due(WHITE, { declineUnpayable: true }), due(WHITE, { declineFrom: [BLUE] })];
  if (!telling || !blind) throw new Error('No order is due.');
  const byHand = Array.from({ length: TIMES_KEPT }, (_, index) => (index % 2 ? 900 : 9000));
  const times = byHand.reduce(withTime, USUAL_TIMES);
  const delays = Array.from({ length: 200 }, () => delayOf(telling, [BLUE], times, random));
  const near = (ms: number): number => delays.filter((delay) => Math.abs(delay / ms - 1) <= 0.151).length;
  expect(near(900) + near(9000)).toBe(200);
  expect(Math.min(near(900), near(9000))).toBeGreaterThan(70);
  expect(withTime([], 600_000)).toEqual([LONGEST_MS]);

  expect(delayOf(blind, [BLUE], times, random)).toBe(0);
  expect(delayOf(telling, [], times, random)).toBe(0);
});
