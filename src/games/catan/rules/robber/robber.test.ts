import { expect, test } from 'vitest';
import {
  at,
  BLUE,
  card,
  END,
  hand,
  ORANGE,
  position,
  RED,
  ROLL,
  road,
  robberTo,
  run,
  type Table,
  verdict,
  WHITE,
} from '../../table.fixture.ts';

const drop = (resource: string, count: number): object => ({
  type: 'dropResources',
  resources: Array(count).fill(resource),
});
const robbing = (playerToRobb: string): object => ({ type: 'robbPlayer', playerToRobb });
const seven = (players: object[], extras = {}): Table =>
  position(players, { dice: [3, 4], ...extras }).play(BLUE, ROLL);

test('case 9: hands over 7 lose half, rounded down, once and in any order', () => {
  const table = seven([
    { hand: { iron: 7 }, devCards: ['knight', 'knight', 'monopoly'] },
    { hand: { wood: 8 } },
    { hand: { brick: 9 } },
    { hand: { sheep: 17 } },
  ]);
  expect(table.view().players.map(({ owes }) => owes)).toEqual([0, 4, 4, 8]);
  const redDecision = table.decisions[0];
  table.play(ORANGE, drop('sheep', 8));
  expect(verdict(table, ORANGE, drop('sheep', 4))).toBe('nothingToDiscard');
  expect(table.decisions[0]).toEqual(redDecision);
  table.play(RED, drop('wood', 4)).play(WHITE, drop('brick', 4));
  expect(table.view().phase).toBe('moveRobber');
  expect(hand(table, ORANGE)).toEqual({ sheep: 9 });
});

test('case 10: a discard is the right number of cards that the player holds', () => {
  const table = seven([{}, { hand: { wood: 1, sheep: 7 } }]);
  const verdicts = [drop('wood', 4), drop('sheep', 3), drop('sheep', 5)].map((action) => verdict(table, RED, action));
  expect(verdicts).toEqual(['missingCards', 'wrongDiscardCount', 'wrongDiscardCount']);
});

test('case 11: the robber waits for discards, and the turn for the robber', () => {
  const table = seven([{ settlements: at('4,3'), hand: { wood: 1, brick: 1 } }, { hand: { sheep: 8 } }]);
  expect(verdict(table, BLUE, robberTo(0, 0))).toBe('notNow');
  table.play(RED, drop('sheep', 4));
  const verdicts = (): string[] => [road('4,3 5,4'), END].map((action) => verdict(table, BLUE, action));
  expect(verdicts()).toEqual(['notNow', 'notNow']);
  table.play(BLUE, robberTo(0, 0));
  expect(verdicts()).toEqual(['legal', 'legal']);
});

test('case 12: the robber must go to another hex of the board, which frees the old one', () => {
  const table = seven([{ settlements: at('8,9') }], { dice: [3, 4, 1, 2], preset: { robber: [2, 3] } });
  expect(verdict(table, BLUE, robberTo(2, 3))).toBe('robberMustMove');
  expect(verdict(table, BLUE, robberTo(0, 3))).toBe('noSuchHex');
  table.play(BLUE, robberTo(2, 2)).play(BLUE, END).play(RED, ROLL);
  expect(hand(table, BLUE)).toEqual({ wood: 1 });
});

test('case 13: there is no theft from an empty hand', () => {
  const table = seven([{ settlements: at('3,4'), hand: { wood: 1 } }, { settlements: at('5,6') }]).play(
    BLUE,
    robberTo(1, 1),
  );
  expect(table.view().phase).toBe('main');
  expect(verdict(table, BLUE, robbing('red'))).toBe('notNow');
});

test('case 14: the only victim must be named, and only the two of them see the card', () => {
  const table = seven([
    {},
    { settlements: at('5,6'), hand: { iron: 1 } },
    { roads: run('3,4 4,3'), hand: { wood: 1 } },
  ]);
  table.play(BLUE, robberTo(1, 1));
  const verdicts = [robbing('white'), END, robbing('blue'), robbing('green')].map((action) =>
    verdict(table, BLUE, action),
  );
  expect(verdicts).toEqual(['notBesideRobber', 'notNow', 'noSuchOpponent', 'noSuchOpponent']);
  table.play(BLUE, robbing('red'));
  expect(hand(table, BLUE)).toEqual({ iron: 1 });
  expect([BLUE, RED, WHITE, null].map((viewer) => table.events(viewer).at(-1))).toMatchObject(
    ['iron', 'iron', null, null].map((resource) => ({ resource })),
  );
});

test('case 15: nobody discards for a knight', () => {
  const table = position([{ devCards: ['knight'] }, { hand: { wood: 10 } }]).play(BLUE, card('knight'));
  expect(table.decisions).toMatchObject([{ seat: BLUE, kind: 'moveRobber' }]);
});

test('case 16: a friendly robber goes by public points', () => {
  const table = seven([{}, { settlements: at('5,6 8,13'), devCards: ['victoryPoint'] }], {
    options: { friendlyRobber: true },
  });
  expect(verdict(table, BLUE, robberTo(1, 1))).toBe('friendlyRobber');
});

test('a friendly robber spares the player whose army the same knight has just beaten', () => {
  const players = [
    { knights: 3, devCards: ['knight'] },
    { knights: 3, settlements: at('5,6 8,13') },
  ];
  const table = position(players, { options: { friendlyRobber: true }, position: { largestArmy: RED } });
  expect(verdict(table, BLUE, card('knight', { newRow: 1, newCell: 1 }))).toBe('friendlyRobber');
  expect(verdict(table.play(BLUE, card('knight')), BLUE, robberTo(1, 1))).toBe('friendlyRobber');
});

test('a friendly robber with nowhere to go may go anywhere', () => {
  const verdictWith = (red: string): string => {
    const players = [{}, ...[red, '2,7 8,9', '3,12 6,13'].map((points) => ({ settlements: at(points) }))];
    return verdict(seven(players, { options: { friendlyRobber: true } }), BLUE, robberTo(1, 1));
  };
  expect(verdictWith('4,3')).toBe('friendlyRobber');
  expect(verdictWith('4,3 7,4')).toBe('legal');
});

test('with a loose turn order the roll, the robber and the theft may be passed over, but no discard', () => {
  const options = { looseTurnOrder: true };
  const blue = { settlements: at('4,3'), hand: { wood: 1, brick: 1 }, devCards: ['knight'] };
  const early = position([blue], { options, dice: [1, 1] });
  expect(verdict(early, BLUE, END)).toBe('legal');
  early.play(BLUE, card('knight'));
  expect([END, road('4,3 5,4')].map((action) => verdict(early, BLUE, action))).toEqual(['legal', 'notNow']);

  const table = seven([blue, { hand: { sheep: 8 } }], { options });
  expect(verdict(table, BLUE, END)).toBe('notNow');
  table.play(RED, drop('sheep', 4)).play(BLUE, road('4,3 5,4'));
  expect(verdict(table, BLUE, robberTo(0, 0))).toBe('notNow');
});
