import { expect, test } from 'vitest';
import { at, BLUE, END, hand, position, RED, ROLL, WHITE } from '../../table.fixture.ts';

const BRICKWORKS = { settlements: at('3,4'), cities: at('5,6') };

test("case 5: a settlement gets one card and a city two, on anyone's roll", () => {
  const table = position([BRICKWORKS], { dice: [2, 4], position: { turn: RED } }).play(RED, ROLL);
  expect(hand(table, BLUE)).toEqual({ brick: 3 });
  expect(table.events().at(-1)).toEqual({
    type: 'produced',
    gains: [{ seat: BLUE, hex: 4, resource: 'brick', count: 3 }],
    blocked: null,
    short: [],
  });
});

test('case 6: the robber blocks a hex, not a number or a building', () => {
  const table = position([{ settlements: at('5,4') }, { settlements: at('5,12') }], {
    dice: [3, 3, 1, 3],
    preset: { robber: [1, 1] },
  });
  table.play(BLUE, ROLL);
  expect([hand(table, BLUE), hand(table, RED)]).toEqual([{}, { wheat: 1 }]);
  table.play(BLUE, END).play(RED, ROLL);
  expect([hand(table, BLUE), hand(table, RED)]).toEqual([{ sheep: 1 }, { wheat: 2 }]);
});

test('case 7: nobody gets a resource that the bank owes to two players and cannot pay', () => {
  const table = position(
    [{ cities: at('5,6') }, { settlements: at('3,4') }, { settlements: at('5,12') }, { hand: { brick: 17 } }],
    { dice: [3, 3] },
  ).play(BLUE, ROLL);
  expect([BLUE, RED, WHITE].map((seat) => hand(table, seat))).toEqual([{}, {}, { wheat: 1 }]);
  expect(table.events().at(-1)).toMatchObject({ short: ['brick'] });
});

test('case 8: a player who alone is owed a resource takes what is left', () => {
  const table = position([BRICKWORKS, { hand: { brick: 17 } }], { dice: [3, 3] }).play(BLUE, ROLL);
  expect(hand(table, BLUE)).toEqual({ brick: 2 });
});

test('a shortage is judged over all the hexes of a resource, but not the one with the robber', () => {
  const players = [{ cities: at('3,0') }, { cities: at('7,0') }, { hand: { wood: 16 } }];
  const board = { tiles: Array(19).fill('wood'), numbers: Array(19).fill(5) };
  const roll = (robber: number[]): object[] => {
    const table = position(players, { dice: [2, 3], preset: { ...board, robber } }).play(BLUE, ROLL);
    return [hand(table, BLUE), hand(table, RED)];
  };
  expect(roll([2, 2])).toEqual([{}, {}]);
  expect(roll([0, 2])).toEqual([{ wood: 2 }, {}]);
});
