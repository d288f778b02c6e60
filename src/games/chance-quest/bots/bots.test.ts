import { botsOf, type StagedMatch, simulateMatch, stage } from 'turnhall/testing';
import { describe, expect, test } from 'vitest';
import game from '../index.ts';
import { questAt } from '../quest.fixture.ts';
import { recruitsOf } from '../rules/board.ts';
import { MAP, TERRITORIES } from '../rules/map.ts';
import type { Quest } from '../rules/types.ts';
import { ROUTES } from './classic.ts';
import { estimate } from './index.ts';

/** Lets a bot finish the turn, and gives its moves as `1>15 15>16`. */
function turnOf(level: string, match: StagedMatch<Quest>): string {
  const seat = match.state.toMove;
  const moves: string[] = [];
  while (!match.result && match.state.toMove === seat) {
    const action = match.advice(level, seat);
    match.play(seat, action);
    if (action.type === 'move') moves.push(`${action.from}>${action.to}`);
  }
  return moves.join(' ');
}

describe('classic', () => {
  test('its routes follow borders', () => {
    for (const route of ROUTES.flat()) {
      for (const [index, id] of route.slice(1).entries()) expect(MAP[route[index]].neighbours).toContain(id);
    }
  });

  test('it opens with its first route, as far as its units last', () => {
    const match = questAt();
    expect(turnOf('classic', match)).toBe('6>28 28>27');
    expect(turnOf('classic', match)).toBe('1>15 15>16 16>17');
  });

  test('it skips a step that it cannot make, and carries on', () => {
    expect(turnOf('classic', questAt('6:B3 1:R1 16:R1 17:R3', { preset: { toMove: 1 } }))).toBe('17>16 16>15 15>1');
  });

  test('later it keeps to one route for a whole turn, each as often as the others', () => {
    const counts = new Map(
      ROUTES[1].map((route) => [
        route
          .slice(1)
          .map((to, index) => `${route[index]}>${to}`)
          .join(' '),
        0,
      ]),
    );
    for (let index = 0; index < 600; index++) {
      const turn = turnOf(
        'classic',
        questAt('6:B1 1:R60', { preset: { toMove: 1, round: 2 }, seed: `route ${index}` }),
      );
      counts.set(turn, (counts.get(turn) ?? 0) + 1);
    }
    expect(counts.size).toBe(6);
    for (const count of counts.values()) expect(Math.abs(count - 100)).toBeLessThan(30);
  });

  test('it ends a turn that somebody else began off its routes', () => {
    expect(turnOf('classic', questAt().play(0, { type: 'move', from: 6, to: 5 }))).toBe('');
  });
});

describe('hard', () => {
  test('it gathers its units and takes a weak base', () => {
    const match = questAt('6:B9 5:B1 4:B1 7:B9 1:R1');
    turnOf('hard', match);
    expect(match.result?.winners).toEqual([0]);
  });

  test('it brings its army home when a charge threatens', () => {
    const match = questAt('6:B1 28:B1 27:B1 29:B12 5:R1 4:R1 3:R1 2:R1 1:R16');
    turnOf('hard', match);
    const { owners, units } = match.state;
    const stacks = TERRITORIES.filter((id) => owners[id] === 0 && units[id] > 2);
    expect(stacks).toEqual([6]);
    expect(units[6]).toBeGreaterThan(recruitsOf(match.state, 0).atBase + 1);
  });

  test('it grabs land to win on the last turn', () => {
    const match = questAt('6:B30 5:B1 28:B1 1:R5', { preset: { toMove: 1, round: 100 } });
    turnOf('hard', match);
    expect(match.result?.winners).toEqual([1]);
  });

  test('it copes with vast armies', () => {
    const match = questAt('6:B5000 1:R900');
    turnOf('hard', match);
    expect(match.result?.winners).toEqual([0]);
  });
});

test.each([...botsOf(game)])('%s plays legal matches to their end under every option', (_, bot) => {
  for (const options of [{ maxRounds: 20 }, { maxRounds: 20, evenStart: true, fortifiedBase: true }]) {
    const { match } = simulateMatch(game, { seats: 2, seed: 'legal', options }, [bot, bot]);
    expect(match.result).not.toBeNull();
  }
});

test('the estimate does not take the first move for a lead', () => {
  expect(estimate(stage(game).state)[0]).toBeCloseTo(0.5, 1);
});

test('the estimate follows the stronger army, and the result once there is one', () => {
  expect(estimate(questAt('6:B30 1:R3').state)[0]).toBeGreaterThan(0.95);
  expect(estimate(questAt('6:B3 1:R30').state)[1]).toBeGreaterThan(0.95);
  const won = questAt('6:B1 2:B3 1:R1', { dice: [6, 6, 1] }).play(0, { type: 'move', from: 2, to: 1 });
  expect(estimate(won.state)).toEqual([1, 0]);
});
