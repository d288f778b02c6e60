import { expect, test } from 'vitest';
import avalon from '../games/avalon/index.ts';
import { adviceAt, analyse, chancesIn } from './analysis.ts';
import { MATCH_FORMAT } from './match-file.ts';
import { nim } from './nim.fixture.ts';
import { Timeline } from './timeline.ts';

const timelineOf = (game, seats, preset, actions) =>
  new Timeline(game, { format: MATCH_FORMAT, game: game.info.id, seed: 'any', seats, preset, actions });

const takes = (...counts: number[]) => counts.map((take, at) => ({ seat: at % 2, action: { take } }));

test('the move that throws a won game away is the turning point, and the bot finds the one that wins', () => {
  const solved = {
    ...nim,
    estimate: ({ stones, turn }) => [0, 1].map((seat) => Number((seat === turn) === (stones % 4 !== 0))),
  };
  const done: number[] = [];
  const { curves, turningPoints } = analyse(timelineOf(solved, 2, { stones: 6 }, takes(1, 1, 1, 3)), (share) =>
    done.push(share),
  );
  expect(curves).toEqual([
    { seats: [0], chances: [1, 0, 0, 0, 0] },
    { seats: [1], chances: [0, 1, 1, 1, 1] },
  ]);
  expect(turningPoints).toEqual([
    {
      at: 1,
      seats: [1],
      from: 0,
      to: 1,
      told: expect.anything(),
      luck: false,
      advice: [{ at: 0, seat: 0, played: 'Take 1', preferred: 'Take 2' }],
    },
  ]);
  expect(done).toEqual(done.toSorted((a, b) => a - b));
  expect(done.length).toBeGreaterThan(4);
});

test('a swing that is undone at once is no turning point, and a smaller one that lasts is', () => {
  const first = (stones) => (stones === 180 ? 0.9 : stones <= 140 ? 0.7 : 0.5);
  const judged = { ...nim, estimate: ({ stones }) => [first(stones), 1 - first(stones)] };
  const { turningPoints } = analyse(
    timelineOf(
      { ...judged, bots: { hard: { decide: () => ({ take: 1 }) } } },
      2,
      { stones: 200 },
      takes(...Array(199).fill(1)),
    ),
  );
  expect(turningPoints).toMatchObject([{ at: 60, seats: [0], from: 0.5, to: 0.7 }]);
});

test('a game without an estimate is judged by random playouts', () => {
  const [first, second] = chancesIn(timelineOf(nim, 2, { stones: 2 }, []).matchAt(0), 0);
  expect(first).toBeCloseTo(0.5, 1);
  expect(first + second).toBeCloseTo(1);
});

test('a forced move gets no advice', () => {
  expect(adviceAt(timelineOf(nim, 2, { stones: 1 }, takes(1)), 0)).toBeNull();
});

const failedQuest = (roles: string[]) =>
  timelineOf(avalon, 5, { roles, leader: 1 }, [
    { seat: 1, action: { type: 'propose', team: [2, 4] } },
    ...[0, 1, 2, 3, 4].map((seat) => ({ seat, action: { type: 'vote', approve: true } })),
    { seat: 4, action: { type: 'quest', success: false } },
    { seat: 2, action: { type: 'quest', success: true } },
  ]);

test('a team shares one curve, and a turning point goes back to the sealed choice behind it', () => {
  const { curves, turningPoints } = analyse(failedQuest(['merlin', 'servant', 'servant', 'assassin', 'minion']));
  expect(curves.map(({ seats }) => seats)).toEqual([
    [0, 1, 2],
    [3, 4],
  ]);
  const quest = turningPoints.find(({ at }) => at >= 7);
  expect(quest?.advice).toContainEqual(expect.objectContaining({ at: 6, seat: 4 }));
});

test('advice does not depend on what the seat did not know', () => {
  const [one, other] = [
    failedQuest(['merlin', 'servant', 'servant', 'assassin', 'minion']),
    failedQuest(['assassin', 'servant', 'merlin', 'servant', 'minion']),
  ];
  for (const at of [0, 2]) {
    expect(adviceAt(one, at)).toMatchObject({ seat: 1 });
    expect(adviceAt(other, at)).toEqual(adviceAt(one, at));
  }
});

test('a turning point is named by the event that mattered, and never by a heading', () => {
  const judged = {
    ...nim,
    estimate: ({ stones }) => (stones <= 14 ? [0.8, 0.2] : [0.5, 0.5]),
    bots: { hard: { decide: () => ({ take: 1 }) } },
  };
  const toldWith = (words) => {
    const game = { ...judged, words: { ...nim.words, ...words } };
    const [point] = analyse(timelineOf(game, 2, { stones: 20 }, takes(1, 3, 1, 1, 1, 1))).turningPoints;
    return point;
  };
  const event = ({ count }) => ({ text: `Took ${count}` });
  expect(toldWith({ event, importance: ({ count }) => (count === 3 ? 3 : 0.5) })).toMatchObject({
    at: 4,
    told: 'Took 3',
    advice: [{ at: 1, seat: 1 }],
  });
  expect(toldWith({ event })).toMatchObject({ at: 4, told: 'Took 1' });
  const headed = ({ count }) => (count === 3 ? { text: 'Took 3' } : { text: 'Turn 90', weight: 'heading' });
  expect(toldWith({ event: headed })).toMatchObject({ at: 4, told: 'Took 3' });
});

test('a resignation ends the graph at the result, and is the last turning point', () => {
  const game = { ...nim, estimate: () => [0.7, 0.3] };
  const file = { ...timelineOf(game, 2, { stones: 9 }, takes(1, 1)).file, ending: { kind: 'resignation', seat: 0 } };
  const { curves, turningPoints } = analyse(new Timeline(game, file));
  expect(curves.map(({ chances }) => chances)).toEqual([
    [0.7, 0.7, 0],
    [0.3, 0.3, 1],
  ]);
  expect(turningPoints).toMatchObject([{ at: 2, seats: [1], from: 0.3, to: 1, conceded: true }]);
});
