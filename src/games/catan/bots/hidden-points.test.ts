import { QuickRandom } from 'turnhall/sdk';
import { expect, test } from 'vitest';
import catan from '../index.ts';
import { BLUE, BUY, END, PLENTY, position, RED, ROLL } from '../table.fixture.ts';
import { idleCards, suspectPoints } from './hidden-points.ts';

test('a card falls under suspicion once it has sat through a turn in which it was playable', () => {
  const table = position([{ hand: PLENTY }], {
    seats: 2,
    dice: Array(6).fill(1),
    preset: { devDeck: ['knight', 'victoryPoint'] },
  });
  table.play(BLUE, ROLL).play(BLUE, BUY).play(BLUE, END).play(RED, ROLL).play(RED, END);
  expect(idleCards(table.events(RED), 2)).toEqual([0, 0]);
  table.play(BLUE, ROLL).play(BLUE, END);
  expect(idleCards(table.events(RED), 2)).toEqual([1, 0]);

  const random = new QuickRandom('suspicion');
  const imagined = Array.from({ length: 30 }, () => catan.clone(table.state));
  for (const state of imagined) suspectPoints(state, RED, [1, 0], random);
  expect(new Set(imagined.map(({ players }) => players[BLUE].victoryCards))).toEqual(new Set([0, 1]));
  expect(imagined.flatMap(catan.invariants)).toEqual([]);
});
