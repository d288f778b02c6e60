import { plainText, QuickRandom } from 'turnhall/sdk';
import { botsOf, simulateMatch, stage } from 'turnhall/testing';
import { describe, expect, test } from 'vitest';
import catan from '../index.ts';
import { GEOMETRY } from '../rules/components/geometry.ts';
import { pips } from '../rules/components/names.ts';
import { ORIGINAL_DIRECTIVES } from '../rules/state/options.ts';
import { at, BLUE, END, EXAMPLE_BOARD, ORANGE, position, RED, ROLL, run, type Table, WHITE } from '../table.fixture.ts';
import { cardsText } from '../words/names.ts';

const EIGHT_POINTS = { cities: at('2,13 4,13 6,13 8,13') };
const NO_TRADE = { options: { playerTrade: false } };

/** Lets a bot play blue's turn to its end, and gives the actions. */
function playTurn(table: Table, level: string): string[] {
  const played: string[] = [];
  while (!table.result && table.view().active === BLUE) {
    const [{ seat }] = table.decisions;
    if (seat !== BLUE) {
      table.timeOut(seat);
      continue;
    }
    const action = table.advice(level, BLUE);
    table.play(BLUE, action);
    played.push(action.type);
  }
  return played;
}

test.each([
  [2, { headToHead: true }],
  [3, { ...ORIGINAL_DIRECTIVES, offerLimit: 1 }],
  [4, {}],
  [6, { friendlyRobber: true }],
])('the levels finish a game of %i seats with %o, by legal moves alone', (seats, options) => {
  const levels = [...botsOf(catan).values()].reverse();
  const bots = Array.from({ length: seats }, (_, seat) => levels[seat % levels.length]);
  const { match } = simulateMatch(catan, { seats, options, seed: 'levels' }, bots);
  expect(catan.estimate?.(match.state, new QuickRandom('estimate'))).toEqual(
    bots.map((_, seat) => Number(match.result?.winners[0] === seat)),
  );
  expect(match.result?.winners).toHaveLength(1);
});

test('the estimate shares out one win, mostly to a clear leader', () => {
  const { state } = position([{ settlements: at('4,3 8,3') }, EIGHT_POINTS, { settlements: at('2,7 8,9') }], {
    seats: 3,
  });
  const chances = catan.estimate?.(state, new QuickRandom('estimate')) ?? [];
  expect(chances[BLUE] + chances[RED] + chances[WHITE]).toBeCloseTo(1);
  expect(chances[RED]).toBeGreaterThan(0.8);
});

describe.each(['easy', 'normal', 'hard'])('%s', (level) => {
  test('opens on a rich corner', () => {
    const table = stage(catan, { preset: EXAMPLE_BOARD });
    const [vertex] = table.play(BLUE, table.advice(level, BLUE)).view().players[BLUE].settlements;
    const income = GEOMETRY.base.vertices[vertex].hexes.reduce((sum, hex) => sum + pips(EXAMPLE_BOARD.numbers[hex]), 0);
    expect(income).toBeGreaterThanOrEqual(9);
  });

  test('trades at its harbour for the city that wins', () => {
    const table = position(
      [{ cities: at('2,13 4,13 6,13'), settlements: at('1,6 4,3 6,3'), hand: { wood: 4, wheat: 2, iron: 1 } }],
      NO_TRADE,
    );
    expect(playTurn(table, level)).toEqual(['tradeWithPort', 'tradeWithPort', 'build']);
    expect(table.result?.winners).toEqual([BLUE]);
  });

  test('robs the leader', () => {
    const table = position(
      [
        { settlements: at('2,7 8,3') },
        { settlements: at('4,3 8,9'), hand: { iron: 2 } },
        { ...EIGHT_POINTS, hand: { iron: 2 } },
      ],
      { dice: [3, 4], ...NO_TRADE },
    );
    playTurn(table.play(BLUE, ROLL), level);
    expect(table.events()).toContainEqual(expect.objectContaining({ type: 'robbed', victim: WHITE }));
  });

  describe('offered the iron that completes its city', () => {
    const answerTo = (blue: object): string => {
      const red = { settlements: at('4,3 8,9'), hand: { wheat: 2, iron: 2, sheep: 3 } };
      const table = position([{ ...blue, hand: { iron: 2 } }, red, { settlements: at('2,9 7,6') }], { seats: 3 });
      return table.play(BLUE, { type: 'offerTrade', give: ['iron'], take: ['sheep'] }).advice(level, RED).type;
    };

    test('accepts', () => {
      expect(answerTo({ settlements: at('2,13 6,13') })).toBe('acceptTrade');
    });

    test('declines if the offerer is about to win', () => {
      expect(answerTo(EIGHT_POINTS)).toBe('rejectTrade');
    });
  });

  test('will not give three cards for one', () => {
    const table = position([
      { settlements: at('2,13 6,13'), hand: { sheep: 1 } },
      { settlements: at('4,3 8,9'), hand: { wheat: 2, iron: 2 } },
    ]);
    table.play(BLUE, { type: 'offerTrade', give: ['sheep'], take: ['wheat', 'iron', 'iron'] });
    expect(table.advice(level, RED).type).toBe('rejectTrade');
  });
});

describe.each(['normal', 'hard'])('%s', (level) => {
  test('plays the knight that wins before it rolls', () => {
    const table = position([{ ...EIGHT_POINTS, knights: 2, devCards: ['knight'] }], { dice: [1, 1] });
    expect(playTurn(table, level)).toEqual(['activateDevCard']);
  });

  test('calls a monopoly on what it has seen the others collect', () => {
    const table = position(
      [
        { settlements: at('8,3 2,7'), hand: { wheat: 2 }, devCards: ['monopoly'] },
        { cities: at('9,6 10,9') },
        { cities: at('8,9 5,16') },
      ],
      { seats: 3, dice: [4, 4], ...NO_TRADE },
    );
    playTurn(table.play(BLUE, ROLL), level);
    expect(table.events()).toContainEqual({ type: 'monopolised', seat: BLUE, resource: 'iron', taken: [0, 4, 2] });
  });

  test('asks only the holder for the card it lacks, and leaves them in peace once refused', () => {
    const blue = { settlements: at('4,3 3,6'), hand: { wheat: 2, iron: 2, sheep: 1 } };
    const red = {
      settlements: at('8,7 3,12'),
      roads: run('3,12 4,13 5,12'),
      hand: { wood: 1, brick: 1, wheat: 1, iron: 2 },
    };
    const table = position([blue, red, { settlements: at('8,13 6,7') }, { settlements: at('5,0 8,3') }], {
      dice: Array(8).fill(6),
      preset: { devDeck: [] },
      position: { rolled: true },
    });
    const offers = (): string[] =>
      table
        .events()
        .flatMap((event) =>
          event.type === 'offered'
            ? [`${plainText(cardsText(event.give))} for ${plainText(cardsText(event.take))} to ${event.to}`]
            : [],
        );
    playTurn(table, level);
    expect(offers()[0]).toBe(`1 sheep for 1 iron to ${RED}`);
    for (const seat of [RED, WHITE, ORANGE]) table.play(seat, ROLL).play(seat, END);
    playTurn(table, level);
    expect(new Set(offers()).size).toBe(offers().length);
    expect(offers().length).toBeLessThanOrEqual(2);
  });
});
