import { expect, test } from 'vitest';
import catan from '../games/catan/index.ts';
import { Journal } from './events.ts';
import type { Game } from './game.ts';
import { replayMatch } from './match-file.ts';
import { nim } from './nim.fixture.ts';
import { simulatedFile } from './timeline.fixture.ts';
import { Timeline } from './timeline.ts';

test('seeking in any order gives each viewer the position and the events of a straight replay, across a fork', () => {
  const game = catan as Game;
  const file = simulatedFile(game, { options: { victoryPoints: 7 } });
  // The fork lies just before a roll, and the file stops right after it.
  const roll = file.actions.findIndex(({ action }, at) => at > 70 && action.type === 'rollDice');
  const forked = {
    ...file,
    actions: file.actions.slice(0, roll + 1),
    forks: [{ at: roll, seed: 'other' }],
    result: null,
  };
  const timeline = new Timeline(game, forked);
  for (const at of [roll + 1, 0, 33, roll, 32, 31, 64]) {
    const journal = new Journal<{ type: string }>();
    const straight = replayMatch(
      game,
      { ...forked, actions: forked.actions.slice(0, at), forks: forked.forks.filter((fork) => fork.at <= at) },
      journal,
    );
    expect(timeline.matchAt(at).state).toEqual(straight.state);
    for (const viewer of [0, 2, null, 'all'] as const)
      expect(timeline.eventsAt(at, viewer)).toEqual(journal.seenBy(viewer));
  }
});

test('changing a position that was handed out leaves the timeline as it was', () => {
  const timeline = new Timeline(nim, simulatedFile(nim));
  const { stones } = timeline.matchAt(0).state;
  timeline.matchAt(0).apply(0, { take: 1 });
  expect(timeline.matchAt(0).state.stones).toBe(stones);
});

test('a file whose result does not fit has no timeline', () => {
  const file = simulatedFile(nim);
  const result = { winners: [1 - file.result.winners[0]] };
  expect(() => new Timeline(nim, { ...file, result })).toThrow(/does not fit/);
});
