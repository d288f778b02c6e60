import { stage } from 'turnhall/testing';
import { expect, test } from 'vitest';
import catan from '../../index.ts';
import { BLUE, EXAMPLE_BOARD, hand, RED, road, settlement, type Table, verdict, WHITE } from '../../table.fixture.ts';

const start = (seats: number): Table => stage(catan, { seats, preset: EXAMPLE_BOARD });

function placeAt(table: Table, seat: number, run: string): void {
  table.play(seat, settlement(run.split(' ')[0], 'setupBuild')).play(seat, road(run, 'setupBuild'));
}

/** Two seats, with blue about to place for the second time. */
function secondRound(first = '4,3 5,4'): Table {
  const table = start(2);
  placeAt(table, BLUE, first);
  placeAt(table, RED, '2,13 3,12');
  placeAt(table, RED, '8,13 7,12');
  return table;
}

test('case 1: placement goes up the table and back down, and blue rolls first', () => {
  const table = start(3);
  placeAt(table, BLUE, '4,3 5,4');
  placeAt(table, RED, '8,3 9,4');
  placeAt(table, WHITE, '2,9 1,10');
  expect(verdict(table, BLUE, settlement('6,9', 'setupBuild'))).toBe('notYourMove');
  placeAt(table, WHITE, '5,12 4,13');
  placeAt(table, RED, '8,9 9,10');
  placeAt(table, BLUE, '6,9 6,7');
  expect(table.decisions).toMatchObject([{ seat: BLUE, kind: 'preRoll' }]);
});

test('case 2: a set-up road must touch the settlement just placed', () => {
  const table = secondRound().play(BLUE, settlement('6,9', 'setupBuild'));
  expect(verdict(table, BLUE, road('5,4 5,6', 'setupBuild'))).toBe('roadAwayFromSettlement');
  expect(verdict(table, BLUE, road('6,9 6,7', 'setupBuild'))).toBe('legal');
});

test.each([
  ['5,4', { sheep: 2, brick: 1 }],
  ['6,9', { wood: 1, wheat: 1 }],
])('case 3: only the second settlement brings cards, on (%s) %o', (point, cards) => {
  const table = secondRound('2,7 1,6');
  expect(hand(table, BLUE)).toEqual({});
  expect(hand(table.play(BLUE, settlement(point, 'setupBuild')), BLUE)).toEqual(cards);
});

test('case 4: the distance rule holds in set-up', () => {
  const table = start(2);
  placeAt(table, BLUE, '2,13 3,12');
  placeAt(table, RED, '4,3 3,4');
  placeAt(table, RED, '8,13 7,12');
  const verdicts = ['5,4', '4,1', '6,3'].map((point) => verdict(table, BLUE, settlement(point, 'setupBuild')));
  expect(verdicts).toEqual(['tooClose', 'tooClose', 'legal']);
});

test('set-up takes a settlement first, and no ordinary build', () => {
  const table = start(4);
  expect(verdict(table, BLUE, road('4,3 5,4', 'setupBuild'))).toBe('wrongPiece');
  expect(verdict(table, BLUE, settlement('4,3'))).toBe('notNow');
});
