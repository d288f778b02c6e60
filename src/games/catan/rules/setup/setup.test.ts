import { stage } from 'turnhall/testing';
import { describe, expect, test } from 'vitest';
import catan from '../../index.ts';
import { at, BLUE, BUY, EXAMPLE_BOARD, position, RED, run } from '../../table.fixture.ts';
import { BOXES } from '../components/box.ts';
import { GEOMETRY } from '../components/geometry.ts';
import { hasAdjacentRed } from './island.ts';

describe.each([
  ['base', 4, [19, 54, 72, 9, 25, 19]],
  ['large', 6, [30, 80, 109, 11, 34, 24]],
] as const)('the %s board', (size, seats, counts) => {
  const geometry = GEOMETRY[size];

  test('has the right number of everything', () => {
    const { hexes, harbours, deckSize, bank } = stage(catan, { seats }).view();
    expect([
      hexes.length,
      geometry.vertices.length,
      geometry.edges.length,
      harbours.length,
      deckSize,
      bank.wood,
    ]).toEqual(counts);
  });

  test('has a spiral that steps from neighbour to neighbour through every hex', () => {
    const { spiral } = BOXES[size];
    expect(new Set(spiral).size).toBe(geometry.hexes.length);
    expect(spiral.slice(1).every((hex, step) => geometry.hexes[spiral[step]].neighbours.includes(hex))).toBe(true);
  });

  test('keeps red numbers apart unless told not to', () => {
    const clashes = (options: object): number =>
      Array.from({ length: 30 }, (_, seed) => stage(catan, { seats, options, seed: `${seed}` })).filter(({ state }) =>
        hasAdjacentRed(geometry, state.island.numbers),
      ).length;
    expect(clashes({})).toBe(0);
    expect(clashes({ numberPlacement: 'random' })).toBe(0);
    expect(clashes({ numberPlacement: 'random', noAdjacentRed: false })).toBeGreaterThan(15);
  });
});

test('the spiral starts at the top left and passes over the desert, where the robber starts', () => {
  const view = stage(catan, { preset: { tiles: EXAMPLE_BOARD.tiles }, options: { harbourPlacement: 'fixed' } }).view();
  expect(view.hexes.map(({ number }) => number)).toEqual([
    5, 10, 8, 2, 9, 11, 4, 6, 4, 0, 3, 11, 3, 5, 6, 12, 8, 10, 9,
  ]);
  expect([view.robber, view.harbours]).toEqual([9, EXAMPLE_BOARD.harbours]);
});

test('head to head changes four defaults, leaves what was set, and needs two seats', () => {
  const { options } = stage(catan, { seats: 2, options: { headToHead: true, discardLimit: 7 } }).view();
  expect(options).toMatchObject({ victoryPoints: 15, discardLimit: 7, friendlyRobber: true, playerTrade: false });
  expect(() => stage(catan, { seats: 3, options: { headToHead: true } })).toThrow('for two seats, not 3');
});

describe('a preset', () => {
  test('gives points, awards and harbours from its position', () => {
    const blue = {
      settlements: at('8,3'),
      cities: at('4,3 6,3 8,9'),
      roads: run('3,4 4,3 5,4 6,3 7,4 8,3'),
      hand: { sheep: 1, wheat: 1, iron: 2 },
    };
    const red = { settlements: at('5,12 2,9'), devCards: ['victoryPoint'], knights: 3 };
    const table = position([blue, red], { seats: 3, preset: { devDeck: ['victoryPoint', 'knight'] } });
    expect(table.view(RED).players.map(({ points }) => points.total)).toEqual([9, 5, 0]);
    expect(table.view().players[RED].points.total).toBe(4);
    expect(table.view().players[BLUE].rates.iron).toBe(2);
    expect(table.play(BLUE, BUY).result?.winners).toEqual([BLUE]);
  });

  test('may settle a tie for an award, and may be won from the start', () => {
    const armies = [{ knights: 3, settlements: at('4,3') }, { knights: 3 }];
    expect(position(armies).view().largestArmy).toBeNull();
    expect(
      position(armies, { position: { largestArmy: BLUE }, options: { victoryPoints: 3 } }).result?.winners,
    ).toEqual([BLUE]);
  });

  test.each([
    [{ tiles: ['wood'] }, '"tiles" needs 19 entries, not 1'],
    [{ numbers: EXAMPLE_BOARD.numbers }, '"numbers" needs "tiles"'],
    [{ tiles: EXAMPLE_BOARD.tiles.with(0, 'wood') }, 'standard mix'],
    [{ ...EXAMPLE_BOARD, numbers: EXAMPLE_BOARD.numbers.with(0, 7) }, 'cannot have the number 7'],
    [{ tiles: Array(19).fill('wood'), numbers: Array(19).fill(6) }, 'needs "robber"'],
    [{ robber: [0, 3] }, 'off the board'],
    [{ harbours: ['gold'] }, 'at "harbours.0"'],
    [{ devDeck: Array(3).fill('monopoly') }, 'there are only 2'],
    [{ position: { players: [] } }, '"players" needs 4 entries'],
  ])('%j is refused: %s', (preset, reason) => {
    expect(() => stage(catan, { preset })).toThrow(reason);
  });

  test.each([
    [[{ settlements: at('5,8') }], {}, 'not a vertex'],
    [[{ settlements: at('4,3') }, { cities: at('4,3') }], {}, 'used twice'],
    [[{ roads: run('4,3 5,4 4,3') }], {}, 'used twice'],
    [[{ roads: run('4,3 6,3') }], {}, 'not an edge'],
    [[{ settlements: at('4,3 5,4') }], {}, 'distance rule'],
    [[{ cities: at('2,13 4,13 6,13 8,13 4,3') }], {}, 'only 4 city pieces'],
    [[{ hand: { wood: 10 } }, { hand: { wood: 10 } }], {}, 'there are only 19'],
    [[{ knights: 14, devCards: ['knight'] }], {}, 'there are only 14'],
    [[{}, { newDevCards: ['knight'] }], {}, 'only the active seat'],
    [[], { turn: 4 }, 'a seat from 0 to 3'],
    [[{ knights: 2 }], { largestArmy: 0 }, 'below the minimum'],
    [[{ knights: 3 }, { knights: 4 }], { largestArmy: 0 }, 'behind another player'],
  ])('with players %j and %j is refused: %s', (players, fields, reason) => {
    expect(() => position(players, { position: fields })).toThrow(reason);
  });
});
