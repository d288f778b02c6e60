import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkConformance, stage } from 'turnhall/testing';
import game from './index.ts';
import { knowledge } from './knowledge.ts';

const bid = (count: number, face: number) => ({ type: 'bid', count, face });
const call = { type: 'call' };
const rolled = (...dice: number[][]) => ({ seats: dice.length, seed: 'any', preset: { dice } });

test('a true bid costs the caller a die', () => {
  const match = stage(game, rolled([4, 4], [4, 1]));
  match.play(0, bid(3, 4)).play(1, call);
  assert.deepEqual(match.view(null).dice, [[null, null], [null]]);
});

test('a player without dice is out, and the turn passes them by', () => {
  const match = stage(game, rolled([1], [2], [3]));
  match.play(0, bid(2, 6)).play(1, call).play(1, bid(1, 1)).play(2, bid(1, 2));
  assert.deepEqual(match.view().order, { seats: 3, current: 1, turn: 4, out: [0] });
});

test('a bid must beat the last', () => {
  const match = stage(game, rolled([1], [2])).play(0, bid(1, 5));
  assert.equal(match.refusal(1, bid(1, 4))?.code, 'tooLow');
});

test('the game keeps its contract and its secrets', () => {
  const against = (rival: number[]) => ({ ...rolled([1, 2], rival), actions: [{ seat: 0, action: bid(1, 2) }] });
  checkConformance(game, {
    tables: [{ seats: 2 }, { seats: 6, options: { dice: 2 } }],
    secrets: { dice: (state) => state.dice },
    ...knowledge,
    twins: () => ({ matches: [against([3, 4]), against([6, 6])], viewers: [0, null] }),
  });
});
