import { expect, test } from 'vitest';
import { countsOf } from '../../rules/components/cards.ts';
import type { Resource } from '../../rules/components/names.ts';
import { bankDeal } from './bank-deal.ts';

const HAND = [8, 3, 0, 4, 0];
const RATES = [4, 4, 4, 2, 4];
const BANK = [9, 9, 9, 9, 1];

function deal(give: Resource[], take: Resource[]): ReturnType<typeof bankDeal> {
  return bankDeal({ give: countsOf(give), take: countsOf(take) }, HAND, RATES, BANK);
}

test('one card of a kind stands for as many lots as are asked for', () => {
  expect(deal(['wood'], ['sheep', 'iron'])).toEqual({
    pay: [8, 0, 0, 0, 0],
    action: { type: 'tradeWithBank', give: Array(8).fill('wood'), take: ['sheep', 'iron'] },
  });
});

test('each kind is charged at its own rate', () => {
  expect(deal(['wood', 'wheat'], ['sheep', 'sheep'])).toMatchObject({ pay: [4, 0, 0, 2, 0] });
});

test('the bank says why it will not deal', () => {
  expect(deal([], ['iron'])).toMatch(/Pick what you give/);
  expect(deal(['brick'], ['iron'])).toMatch(/too few cards/);
  expect(deal(['wood'], ['iron', 'iron'])).toMatch(/run out/);
  expect(deal(['wood', 'wheat'], ['iron'])).toMatch(/gives 2 cards, and you ask for 1/);
});
