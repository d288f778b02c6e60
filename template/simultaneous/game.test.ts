import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkConformance, stage } from 'turnhall/testing';
import game from './index.ts';
import { knowledge } from './knowledge.ts';

const bid = (card: number) => ({ type: 'bid', card });

/** Seat 0 holds 1, 2 and 30, and the shells hold 4, 1 and 2 pearls. */
const against = (rivalHand: number[]) => ({
  seats: 2,
  seed: 'any',
  options: { shells: 3 },
  preset: { shells: [4, 1, 2], hands: [[1, 2, 30], rivalHand] },
});

test('the highest bid takes the shell', () => {
  const match = stage(game, against([10, 11, 12]));
  match.play(0, bid(30)).play(1, bid(12));
  assert.deepEqual(match.view().scores, [4, 0]);
});

test('a bid is sealed until all are in', () => {
  const match = stage(game, against([10, 11, 12]));
  match.play(0, bid(30));
  assert.deepEqual(match.view(0).bids, [30, null]);
  assert.deepEqual(match.view(1).bids, ['sealed', null]);
});

test('only a card in hand can be bid', () => {
  assert.equal(stage(game, against([10, 11, 12])).refusal(0, bid(10))?.message, 'You do not hold the 10.');
});

test('the game keeps its contract and its secrets', () => {
  const rivalBids = (hand: number[]) => ({ ...against(hand), actions: [{ seat: 1, action: bid(hand[0]) }] });
  checkConformance(game, {
    tables: [{ seats: 2 }, { seats: 4, options: { shells: 7 } }],
    secrets: { hands: (state) => state.hands, bids: (state) => state.bids },
    ...knowledge,
    twins: () => ({ matches: [rivalBids([10, 11, 12]), rivalBids([20, 21, 22])], viewers: [0, null] }),
  });
});
