import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  at,
  BLUE,
  END,
  PLENTY,
  position,
  RED,
  road,
  run,
  settlement,
  type Table,
  verdict,
  WHITE,
} from '../../table.fixture.ts';
import { place } from '../building/pieces.ts';
import { hasRoom } from '../building/spots.ts';
import { type Edge, GEOMETRY } from '../components/geometry.ts';

const RIM = '5,6 6,7 6,9 5,10 4,9 4,7 5,6';
const lengthOf = (table: Table, seat: number): number => table.view().players[seat].roadLength;

test.each([
  ['22: three arms count as the best two', ['5,6 4,7 3,6 2,7', '5,6 6,7 7,6', '5,6 5,4 4,3'], 5],
  ['23: a walk may meet a corner twice', [RIM, '5,6 5,4'], 7],
  ['24: two rings side by side can be walked whole', [RIM, '6,7 7,6 8,7 8,9 7,10 6,9'], 11],
])('case %s', (_, runs, length) => {
  expect(lengthOf(position([{ roads: run(...runs) }]), BLUE)).toBe(length);
});

test('case 25: a ring with one settlement on it is still whole', () => {
  const table = position([{ roads: run(RIM) }, { roads: run('5,4 5,6'), hand: PLENTY }], { position: { turn: RED } });
  expect(lengthOf(table.play(RED, settlement('5,6')), BLUE)).toBe(6);
});

test("case 26: roads count up to an opponent's building, and through one's own", () => {
  const table = position([
    { roads: run('2,3 3,4 4,3 5,4 6,3 7,4'), settlements: at('4,3') },
    { settlements: at('2,3 7,4') },
  ]);
  expect([lengthOf(table, BLUE), table.view().longestRoad]).toEqual([5, BLUE]);
});

test('case 27: the holder keeps the award in a tie', () => {
  const table = position([
    { roads: run('2,3 3,4 4,3 5,4 6,3'), hand: PLENTY },
    { roads: run('2,13 3,12 4,13 5,12 6,13 7,12') },
  ]);
  expect(table.play(BLUE, road('6,3 7,4')).view().longestRoad).toBe(RED);
  expect(table.play(BLUE, road('7,4 8,3')).view().longestRoad).toBe(BLUE);
});

describe("when blue cuts red's road of 7", () => {
  const FIVE = '2,13 3,12 4,13 5,12 6,13 7,12';
  const SIX = { roads: run(`${FIVE} 8,13`) };
  const cutAt = (point: string, white: object = {}, orange: object = {}): Table =>
    position([
      { roads: run('4,9 4,7', '3,4 3,6'), hand: PLENTY },
      { roads: run('1,6 2,7 3,6 4,7 5,6 6,7 7,6 8,7') },
      white,
      orange,
    ]).play(BLUE, settlement(point));

  test('case 28: nobody holds the award if nobody has 5', () => {
    const { longestRoad, players } = cutAt('4,7').view();
    expect([players[RED].roadLength, longestRoad, players[RED].points.total]).toEqual([4, null, 0]);
  });

  test('case 29: red keeps it if still tied for the lead', () => {
    const table = cutAt('3,6', { roads: run(FIVE) });
    expect([lengthOf(table, RED), table.view().longestRoad]).toEqual([5, RED]);
  });

  test('case 30: a sole new leader takes it, and two leave it with nobody', () => {
    expect(cutAt('3,6', SIX).view().longestRoad).toBe(WHITE);
    expect(cutAt('3,6', SIX, { roads: run('2,1 3,0 4,1 5,0 6,1 7,0 8,1') }).view().longestRoad).toBeNull();
  });

  test('case 47: points gained out of turn win only when that turn begins', () => {
    const table = cutAt('3,6', { ...SIX, cities: at('2,13 4,13 6,13 8,13') });
    expect([table.view().players[WHITE].points.total, table.result]).toEqual([10, null]);
    table.play(BLUE, END);
    while (table.view().active === RED) table.timeOut(table.decisions[0].seat);
    expect(table.result?.winners).toEqual([WHITE]);
    expect(table.view().rolled).toBe(false);
    expect(verdict(table, WHITE, END)).toBe('matchOver');
  });
});

/** Tries every order of roads from every corner, with none of the short cuts. */
function bruteForce(roads: Edge[], blocked: number[]): number {
  const walk = (from: number, left: Edge[]): number =>
    Math.max(
      0,
      ...left
        .filter(({ start, end }) => start === from || end === from)
        .map((edge) => {
          const to = edge.start + edge.end - from;
          return (
            1 +
            (blocked.includes(to)
              ? 0
              : walk(
                  to,
                  left.filter((other) => other !== edge),
                ))
          );
        }),
    );
  return Math.max(0, ...roads.flatMap(({ start, end }) => [walk(start, roads), walk(end, roads)]));
}

test('the kept length agrees with a brute-force walk after every road and settlement', () => {
  const { edges, vertices, hexes } = GEOMETRY.base;
  // Four hexes in a clump, so that rings and forks are common.
  const corners = [...new Set([4, 5, 9, 10].flatMap((hex) => hexes[hex].vertices))];
  const sides = edges.filter(({ start, end }) => corners.includes(start) && corners.includes(end));
  const pieces = fc.shuffledSubarray([...sides, ...corners.filter((_, index) => index % 3 > 0)], { minLength: 10 });
  fc.assert(
    fc.property(pieces, fc.nat(3), (placed, settlers) => {
      const { state } = position([]);
      const roads: Edge[] = [];
      const blocked: number[] = [];
      for (const piece of placed) {
        if (typeof piece !== 'number') {
          if (roads.length === 15) continue;
          place(state, BLUE, 'road', piece.id);
          roads.push(piece);
        } else if (hasRoom(state, vertices[piece])) {
          const seat = blocked.length < settlers ? RED : BLUE;
          place(state, seat, 'settlement', piece);
          if (seat === RED) blocked.push(piece);
        }
        expect(state.players[BLUE].roadLength).toBe(bruteForce(roads, blocked));
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a plain ring counts beside a shorter road elsewhere', () => {
  expect(lengthOf(position([{ roads: run('2,1 3,0 4,1', RIM) }]), BLUE)).toBe(6);
});
