import { expect, test } from 'vitest';
import {
  at,
  BLUE,
  BUY,
  card,
  END,
  hand,
  PLENTY,
  position,
  RED,
  ROLL,
  road,
  run,
  type Table,
  verdict,
} from '../../table.fixture.ts';

const plenty = (resourceA: string, resourceB?: string): object => card('yearOfPlenty', { resourceA, resourceB });
const knightTo = (newRow: number, newCell: number): object => card('knight', { newRow, newCell });

function playRound(table: Table): void {
  table.play(BLUE, END);
  while (table.view().active !== BLUE) table.timeOut(table.decisions[0].seat);
}

test('case 31: the largest army changes hands only for strictly more', () => {
  const table = position([{ knights: 2, devCards: ['knight', 'knight'] }, { knights: 3 }]);
  expect(table.play(BLUE, knightTo(4, 0)).view().largestArmy).toBe(RED);
  playRound(table);
  expect(table.play(BLUE, card('knight')).view().largestArmy).toBe(BLUE);
});

test.each([
  [false, 'cardTooNew'],
  [true, 'legal'],
])('case 32: with freshYearOfPlenty %s, one just bought is %s', (freshYearOfPlenty, expected) => {
  const table = position([{ hand: PLENTY }], { options: { freshYearOfPlenty }, preset: { devDeck: ['yearOfPlenty'] } });
  expect(verdict(table.play(BLUE, BUY), BLUE, plenty('wood', 'wood'))).toBe(expected);
});

test('an older copy of a card just bought is playable, and is the one used', () => {
  const table = position([{ devCards: ['yearOfPlenty'], newDevCards: ['yearOfPlenty'] }], {
    options: { freshYearOfPlenty: true },
  });
  table.play(BLUE, plenty('wood', 'iron'));
  expect(table.view(BLUE).players[BLUE]).toMatchObject({ devCards: [], newDevCards: ['yearOfPlenty'] });
});

test('case 33: a card may come before the roll, but building may not', () => {
  const blue = { settlements: at('4,3'), devCards: ['yearOfPlenty'] };
  const strict = position([blue], { dice: [1, 2], options: { onlyKnightBeforeRoll: true } });
  expect(verdict(strict, BLUE, plenty('wood', 'brick'))).toBe('onlyKnightBeforeRoll');
  const table = position([blue], { dice: [1, 2] }).play(BLUE, plenty('wood', 'brick'));
  expect(verdict(table, BLUE, road('4,3 5,4'))).toBe('notNow');
  expect(verdict(table.play(BLUE, ROLL), BLUE, road('4,3 5,4'))).toBe('legal');
});

test('case 34: one card a turn, before and after the roll together', () => {
  const table = position([{ devCards: ['knight', 'monopoly'] }], { dice: [1, 2] })
    .play(BLUE, knightTo(0, 0))
    .play(BLUE, ROLL);
  expect(verdict(table, BLUE, card('monopoly', { resource: 'wood' }))).toBe('cardAlreadyPlayed');
});

test('case 35: a knight with a bad destination is not played', () => {
  const table = position([{ devCards: ['knight'] }]);
  expect(() => table.play(BLUE, card('knight', { newRobberX: 5, newRobberY: 8 }))).toThrow('must move');
  expect(table.view(BLUE).players[BLUE]).toMatchObject({ devCards: ['knight'], knights: 0 });
  expect(table.play(BLUE, card('knight', { newRobberX: 7, newRobberY: 8 })).view().robber).toBe(10);
});

test('case 36: road building ends with the last piece, and needs one', () => {
  const fourteen = ['2,1 3,0 4,1 5,0 6,1 7,0 8,1', '1,4 2,3 3,4 4,3 5,4 6,3 7,4 8,3 9,4'];
  const table = position([{ roads: run(...fourteen), devCards: ['roadBuilding'] }]);
  expect(table.play(BLUE, card('roadBuilding')).play(BLUE, road('5,4 5,6')).view().phase).toBe('main');
  const full = position([{ roads: run(...fourteen, '5,4 5,6'), devCards: ['roadBuilding'] }]);
  expect(verdict(full, BLUE, card('roadBuilding'))).toBe('noPieceLeft');
});

test('road building ends when no edge is left, and needs one', () => {
  const hemmedIn = (red: string[]): Table =>
    position([{ settlements: at('3,0'), devCards: ['roadBuilding'] }, { roads: run(...red) }]);
  const table = hemmedIn(['3,0 4,1', '2,1 2,3']).play(BLUE, card('roadBuilding')).play(BLUE, road('3,0 2,1'));
  expect(table.view().phase).toBe('main');
  expect(verdict(hemmedIn(['2,1 3,0 4,1']), BLUE, card('roadBuilding'))).toBe('noSpot');
});

test('case 37: the second free road cannot be declined, and may extend the first', () => {
  const table = position([{ settlements: at('4,3'), devCards: ['roadBuilding'] }])
    .play(BLUE, card('roadBuilding'))
    .play(BLUE, road('4,3 5,4'));
  expect([road('4,3 5,4'), END].map((action) => verdict(table, BLUE, action))).toEqual(['edgeTaken', 'notNow']);
  expect(table.play(BLUE, road('5,4 6,3')).view().phase).toBe('main');
  expect(hand(table, BLUE)).toEqual({});
});

test('case 38: the bank must hold both cards of a year of plenty', () => {
  const table = position([{ devCards: ['yearOfPlenty'] }, { hand: { iron: 18 } }]);
  expect(verdict(table, BLUE, plenty('iron', 'iron'))).toBe('bankLacks');
  expect(verdict(table, BLUE, plenty('wood'))).toBe('nameTwoResources');
  expect(hand(table.play(BLUE, plenty('iron', 'wood')), BLUE)).toEqual({ wood: 1, iron: 1 });
});

test("a year of plenty takes the bank's last card alone, and nothing from an empty bank", () => {
  const withIron = (iron: number): Table =>
    position([{ devCards: ['yearOfPlenty'] }, { hand: { wood: 19, brick: 19, sheep: 19, wheat: 19, iron } }]);
  expect(hand(withIron(18).play(BLUE, plenty('iron')), BLUE)).toEqual({ iron: 1 });
  expect(verdict(withIron(19), BLUE, plenty('iron'))).toBe('bankEmpty');
});

test('case 39: a monopoly empties every other hand and leaves the bank alone', () => {
  const table = position([
    { hand: { wheat: 1 }, devCards: ['monopoly'] },
    { hand: { wheat: 3 } },
    {},
    { hand: { wheat: 2 } },
  ]);
  table.play(BLUE, card('monopoly', { resource: 'wheat' }));
  expect([hand(table, BLUE), hand(table, RED), table.view().bank.wheat]).toEqual([{ wheat: 6 }, {}, 13]);
});

test('case 40: nothing is bought from an empty deck', () => {
  const table = position([{ hand: PLENTY }], { preset: { devDeck: [] } });
  expect(() => table.play(BLUE, BUY)).toThrow('no development cards left');
  expect(hand(table, BLUE)).toEqual(PLENTY);
});

test('case 46: a victory point wins the moment it is bought', () => {
  const table = position([{ cities: at('2,13 4,13 6,13 8,13'), settlements: at('4,3'), hand: PLENTY }], {
    preset: { devDeck: ['victoryPoint'] },
    position: { devCardPlayed: true },
  });
  expect(table.play(BLUE, BUY).result?.winners).toEqual([BLUE]);
  expect(table.view().players[BLUE].devCardCount).toBe(1);
  expect(table.view().players[BLUE].points).toMatchObject({ victoryCards: 1, total: 10 });
});

test('case 48: a knight that brings the army wins with no robber and no roll', () => {
  const table = position([{ cities: at('2,13 4,13 6,13 8,13'), knights: 2, devCards: ['knight'] }], { dice: [1, 1] });
  expect(table.play(BLUE, card('knight')).result?.winners).toEqual([BLUE]);
  expect(table.decisions).toEqual([]);
});
