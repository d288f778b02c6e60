import { QuickRandom } from 'turnhall/sdk';
import { expect, test } from 'vitest';
import { cards, dealt, fought, SWEEP, TO_THE_RESHUFFLE } from '../duel.fixture.ts';
import { without } from './cards.ts';
import { imagine, unseenCards } from './knowledge.ts';

test('before the reshuffle, an unseen card may be anywhere', () => {
  const { held, loose } = unseenCards(fought(dealt(), SWEEP).view(0));
  expect([held.length, loose.length]).toEqual([0, 14]);
});

test('a card that missed the reshuffle must be in the other hand', () => {
  const duel = fought(dealt(), ...TO_THE_RESHUFFLE);
  expect(unseenCards(duel.view(0)).held).toEqual(cards('m5 t5 r2'));
  expect(unseenCards(duel.view(1)).held).toEqual(cards('a4 s4 r4 r5'));
});

test('imagined hands keep the cards that missed the reshuffle', () => {
  const duel = fought(dealt(), ...TO_THE_RESHUFFLE);
  const random = new QuickRandom('imagine');
  const missed = cards('m5 t5 r2 a4 s4 r4 r5');
  for (let count = 0; count < 20; count++) {
    expect(imagine(duel.view(0), random).hands[1]).toEqual(expect.arrayContaining(cards('m5 t5 r2')));
    const { hands } = imagine(duel.view(null), random);
    expect(hands.map((hand) => without(hand, missed).length)).toEqual([1, 2]);
  }
});
