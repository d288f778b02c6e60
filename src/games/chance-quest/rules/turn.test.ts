import { plainText } from 'turnhall/sdk';
import { checkConformance } from 'turnhall/testing';
import { describe, expect, test } from 'vitest';
import game from '../index.ts';
import { positionOf, questAt } from '../quest.fixture.ts';
import { copyBoard, rewind } from './board.ts';
import { WORKED_CASES } from './cases.fixture.ts';
import { MAP, TERRITORIES } from './map.ts';

function readMove(text: string): [number, object] {
  const seat = text.startsWith('B') ? 0 : 1;
  if (text.endsWith('end')) return [seat, { type: 'endTurn' }];
  const [from, to, units] = text.slice(2).split(/[>x]/).map(Number);
  return [seat, { type: 'move', from, to, ...(units && { units }) }];
}

describe.each(WORKED_CASES)('$name', ({ position, preset, options, dice, play, refusal, winners, after }) => {
  const moves = play.split(', ').map(readMove);
  const refused = refusal ? moves.pop() : undefined;

  test('comes out as the rules say', () => {
    const match = questAt(position, { preset, options, dice });
    for (const move of moves) match.play(...move);
    if (refused) expect(match.refusal(...refused)?.code).toBe(refusal);
    expect(positionOf(match.state)).toBe(after);
    expect(match.result?.winners).toEqual(winners);
  });

  test('can be rewound from its events', () => {
    const match = questAt(position, { preset, options, dice });
    const start = copyBoard(match.state);
    for (const move of moves) match.play(...move);
    const board = copyBoard(match.state);
    for (const event of match.events().reverse()) {
      if (event.type !== 'turnBegan') rewind(board, event);
    }
    expect(board).toEqual(start);
  });
});

test('the map has 31 territories and 42 borders that work both ways', () => {
  const borders = TERRITORIES.flatMap((id) => MAP[id].neighbours.map((other) => [id, other]));
  expect(TERRITORIES).toHaveLength(31);
  expect(borders).toHaveLength(2 * 42);
  for (const [id, other] of borders) expect(MAP[other].neighbours).toContain(id);
});

test.each([
  [{ from: 6, to: 4 }, 'Tidehold does not border Midford.'],
  [{ from: 1, to: 2 }, 'You do not hold Emberhold.'],
  [{ from: 6, to: 32 }, 'There is no territory 32: they run from 1 to 31.'],
  [{ from: 0, to: 5 }, 'There is no territory 0: they run from 1 to 31.'],
  [{ from: 6, to: 5, units: 1 }, 'A move takes all the units but one, which from Tidehold is 2.'],
])('the move %j is refused with its reason', (move, message) => {
  expect(questAt().refusal(0, { type: 'move', ...move })?.message).toBe(message);
});

test.each([
  ['6:B1', {}, /must hold territory/],
  ['6:R1 1:B1', {}, /must hold territory/],
  ['6:B1 1:R1 5:B0', {}, /territories\.5\.units/],
  ['6:B1 1:R1 32:B1', {}, /32/],
  ['6:B1 1:R1', { round: 101 }, /last round is 100/],
])('the preset %s %j is refused', (position, preset, message) => {
  expect(() => questAt(position, { preset })).toThrow(message);
});

test('a fortified base keeps its best two dice of three, and a fort gets no extra die', () => {
  const match = questAt('6:B1 2:B3 1:R2 19:B2 17:R1', {
    options: { fortifiedBase: true },
    dice: [5, 5, 1, 5, 6, 2, 1],
  });
  match.play(0, { type: 'move', from: 2, to: 1 }).play(0, { type: 'move', from: 19, to: 17 });
  expect(positionOf(match.state)).toBe('1:R2 2:B1 6:B1 17:B1 19:B1');
});

test('a clock that runs out ends the turn, and the log shows the arithmetic', () => {
  const match = questAt('6:B1 28:B1 27:B1 29:B1 1:R4').timeOut(0);
  expect(plainText(game.words.event(match.events()[1])?.text ?? '', ['Ada'])).toBe(
    'Ada recruits 3 at Tidehold (1 + 1 for 4 territories + 1 for 1 fort) and 1 at Fort Alder.',
  );
});

test('a march can be taken back, but not a battle or the end of a turn', () => {
  const { state } = questAt('6:B3 5:R1 1:R4');
  expect(game.undoable?.(state, 0, { type: 'move', from: 6, to: 28 })).toBe(true);
  expect(game.undoable?.(state, 0, { type: 'move', from: 6, to: 5 })).toBe(false);
  expect(game.undoable?.(state, 0, { type: 'endTurn' })).toBe(false);
});

test('the game keeps the contract', () => {
  checkConformance(game, {
    tables: [
      { seats: 2 },
      { seats: 2, options: { maxRounds: 8 } },
      { seats: 2, options: { evenStart: true, fortifiedBase: true } },
    ],
    maxActions: 600,
    scrutiny: 0.3,
    // Everybody may know everything.
    secrets: {},
    unknown: {},
  });
});
