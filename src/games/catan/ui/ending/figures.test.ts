import { stage } from 'turnhall/testing';
import { expect, test } from 'vitest';
import catan from '../../index.ts';
import { at, BLUE, city, END, position, RED, ROLL, robberTo } from '../../table.fixture.ts';
import { storyOf } from './figures.ts';

test('the robber costs what stood on its hex at the time', () => {
  const players = [{ hand: { wood: 8 } }, { settlements: at('4,3'), hand: { wheat: 3, iron: 4 } }];
  const table = position(players, { seats: 2, dice: [3, 4, 3, 3, 3, 3, 5, 5] });
  table.play(BLUE, ROLL).play(BLUE, { type: 'dropResources', resources: Array(4).fill('wood') });
  table.play(BLUE, robberTo(1, 1)).play(BLUE, { type: 'robbPlayer', playerToRobb: 'red' });
  table.play(BLUE, { type: 'tradeWithPort', resourceToGive: 'wood', resourceToTake: 'sheep' }).play(BLUE, END);
  table.play(RED, ROLL).play(RED, city('4,3')).play(RED, END);
  table.play(BLUE, ROLL).play(BLUE, END).play(RED, ROLL);

  expect(storyOf(table.view('all'), table.events())).toMatchObject([
    { income: 0, blocked: 0, stolen: 0, discarded: 4, bankTrades: 1 },
    { income: 2, blocked: 3, stolen: 1, discarded: 0, bankTrades: 0 },
  ]);
});

test('the race has the points that everybody saw as each turn began', () => {
  const table = stage(catan, { seats: 3, seed: 'race' });
  const seen = new Map<number, number[]>();
  while (!table.result) {
    const { turn, players } = table.view();
    if (turn > 0 && !seen.has(turn))
      seen.set(
        turn,
        players.map(({ points }) => points.total),
      );
    const [{ seat }] = table.decisions;
    table.play(seat, table.advice('easy', seat));
  }
  const view = table.view();
  expect(view.longestRoad).not.toBeNull();
  expect(storyOf(view, table.events()).map(({ race }) => race)).toEqual(
    view.players.map(({ points }, seat) => [...[...seen.values()].map((all) => all[seat]), points.total]),
  );
});
