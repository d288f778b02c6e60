import { expect, test } from 'vitest';
import { advance, enqueue, isBehind, playingOf, queueAt, shownOf, skipAll } from './queue.ts';

const ANIMATIONS = {
  reveal: { ms: 1000, sound: 'reveal' },
  built: { ms: 300, background: true },
  voted: { ms: 200 },
  click: { ms: 0, sound: 'coin' },
};

/** Its view is its events' types, and its choices are its decision's id. */
const frame = (types: string, decision?: string, more = {}) => ({
  seat: 0,
  view: types,
  events: types.split(' ').map((type) => ({ type })),
  choices: decision ?? null,
  decisions: decision ? [{ seat: 0, id: decision, kind: 'vote' }] : [],
  waiting: [],
  result: null,
  ...more,
});

const push = (queue, next, { now = 0, ...more } = {}) =>
  enqueue(
    queue,
    { frame: next, animate: ({ type }) => ANIMATIONS[type] ?? null, motion: 1, lagMs: 5000, ...more },
    now,
  );

test('a frame gives nothing away until its events are told', () => {
  const last = frame('start quiet reveal won', 'next', { result: { winners: [0], reason: 'won' } });
  const queue = push(queueAt(frame('start', 'vote')), last);
  expect(shownOf(queue)).toEqual({ ...frame('start'), events: last.events.slice(0, 2) });
  expect(playingOf(queue)).toMatchObject({ index: 2, ms: 1000, before: 'start', after: last.view });
  expect(shownOf(queue, ({ told }) => told.length).view).toBe(1);
  expect(isBehind(queue)).toBe(true);
  for (const ended of [advance(queue, 1000), skipAll(queue)]) {
    expect(shownOf(ended)).toBe(last);
    expect(isBehind(ended)).toBe(false);
  }
});

test('frames are played in order, and a decision that came and went is never offered', () => {
  let queue = push(queueAt(frame('start')), frame('start reveal', 'window'));
  queue = push(queue, frame('start reveal reveal', 'vote'));
  queue = advance(queue, 1000);
  expect(shownOf(queue)).toMatchObject({ view: 'start reveal', choices: null, decisions: [] });
  expect(shownOf(advance(queue, 2000))).toMatchObject({ view: 'start reveal reveal', choices: 'vote' });
});

test('others answering the same decision never hold a player up', () => {
  let queue = queueAt(frame('start', 'vote'));
  for (const types of ['start voted', 'start voted voted', 'start voted voted quiet']) {
    queue = push(queue, frame(types, 'vote'));
    expect(isBehind(queue)).toBe(false);
    expect(shownOf(queue)).toMatchObject({ view: types, choices: 'vote' });
    expect(playingOf(queue).event.type).toBe('voted');
  }
});

test('a decision that stays open keeps its choices while a reveal plays', () => {
  const queue = push(queueAt(frame('start', 'turn')), frame('start reveal', 'turn', { choices: 'fewer' }));
  expect(isBehind(queue)).toBe(true);
  expect(shownOf(queue)).toMatchObject({ view: 'start', choices: 'turn' });
});

test('a player who has skipped ahead to act is not held up again', () => {
  const free = { choices: 'bribe' };
  const queue = push(queueAt(frame('start', undefined, free)), frame('start reveal', undefined, free), { eager: true });
  expect(isBehind(queue)).toBe(false);
});

test('once only background events are left, the new picture can be played on', () => {
  const queue = advance(push(queueAt(frame('start', 'roll')), frame('start reveal built', 'main')), 1000);
  expect(isBehind(queue)).toBe(false);
  expect(playingOf(queue).event.type).toBe('built');
  expect(shownOf(queue).choices).toBe('main');
});

test('however many frames come, each is on screen within its lag', () => {
  let queue = queueAt(frame('start'));
  const shownAt: number[] = [];
  for (let now = 0, sent = 0; shownAt.length < 60; now += 10) {
    if (now % 200 === 0 && sent < 60) queue = push(queue, frame(`start${' reveal'.repeat(++sent)}`), { now });
    if (queue.running && queue.running.endsAt <= now) queue = advance(queue, now);
    while (shownAt.length < shownOf(queue).events.length - 1) shownAt.push(now);
  }
  const lags = shownAt.map((at, place) => at - 200 * place);
  expect(lags[0]).toBe(1000);
  expect(Math.max(...lags)).toBeLessThanOrEqual(5010);
});

test('an urgent frame cuts short the event that is playing', () => {
  const playing = push(queueAt(frame('start')), frame('start reveal'));
  expect(push(playing, frame('start reveal quiet', 'window'), { lagMs: 300 }).running.endsAt).toBe(300);
});

test('an undo, another seat and a long absence are jumps', () => {
  const playing = push(queueAt(frame('start')), frame('start reveal'));
  const jumps = [
    frame('start'),
    frame('start built reveal'),
    frame('start reveal reveal', undefined, { seat: 1 }),
    frame(`start${' reveal'.repeat(200)}`),
  ];
  for (const jump of jumps) expect(push(playing, jump)).toEqual(queueAt(jump));
});

test('with animation off, a move is shown at once and makes its first sound', () => {
  const queue = push(queueAt(frame('start')), frame('start click reveal'), { motion: 0 });
  expect(queue).toMatchObject({ running: null, sound: { name: 'coin' }, settled: { view: 'start click reveal' } });
});
