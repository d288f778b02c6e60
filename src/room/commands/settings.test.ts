import { expect, test } from 'vitest';
import * as z from 'zod';
import { refusalOf, roundNim, runningTable, seatedTable } from '../fair-play.fixture.ts';
import { memoryHost, person } from '../memory-host.fixture.ts';

test('the owner changes the pace in play, and a window that is open keeps its time', async () => {
  const windows = {
    ...roundNim,
    decisions: (heap) => roundNim.decisions(heap).map((open) => ({ ...open, window: true })),
  };
  const { run, watch, code, clock, move } = await runningTable({ seats: 2, pace: 'relaxed' }, 0, windows);
  const page = await watch(code, person(0));
  const timeLeft = () => page.state.scene.deadlines[0].at - clock.now();
  expect(await refusalOf(run(1, 'setPace', { pace: 'quick' }))).toBe('notOwner');
  await page.send({ type: 'setPace', pace: 'quick' });
  expect([page.state.scene.table.settings.pace, timeLeft()]).toEqual(['quick', 5_000]);
  await move(0);
  await expect.poll(timeLeft).toBe(400);
});

test('a rated match keeps the pace that its players agreed to', async () => {
  const { run } = await runningTable({ seats: 2, rated: true });
  expect(await refusalOf(run(0, 'setPace', { pace: 'relaxed' }))).toBe('rated');
});

test('only a player learns how often their own clock has run out, and a move of theirs starts the count again', async () => {
  const { room, id, clock, move } = await runningTable({ seats: 2, clock: { kind: 'live', scale: 1 } }, 0);
  const timeOuts = async (viewer) => (await room.report(viewer, id)).timeOuts;
  await clock.advance(61_000, 1_000);
  expect([await timeOuts(person(0)), await timeOuts(person(1)), await timeOuts(null)]).toEqual([
    { total: 1, sinceMove: 1 },
    undefined,
    undefined,
  ]);
  await move(1);
  await move(0);
  expect(await timeOuts(person(0))).toEqual({ total: 1, sinceMove: 0 });
});

test('an avatar outlasts a change of name, and nobody chooses another’s', async () => {
  const { run, room, watch, code } = await seatedTable({ seats: 2 });
  await run(1, 'setAvatar', { avatar: 'chef' });
  expect(await refusalOf(run(0, 'setAvatar', { avatar: 'jester', seat: 1 }))).toBe('notYourAvatar');
  await room.run({ ...person(1), name: 'Renamed' }, { command: { type: 'say', text: 'Hello' } });
  expect((await watch(code, person(0))).state.scene.room.people[1]).toMatchObject({ name: 'Renamed', avatar: 'chef' });
});

test('a room remembers each game’s options, unless they no longer fit the seats', async () => {
  const gameNamed = (id) => ({
    ...roundNim,
    info: { ...roundNim.info, id },
    schemas: { ...roundNim.schemas, options: z.object({ least: z.int().default(2) }) },
    checkSetup: ({ seats, options }) => (seats < options.least ? { code: 'tooFew' } : undefined),
    words: { ...roundNim.words, refusal: () => 'Too few seats.' },
  });
  const { host, watch } = memoryHost(gameNamed('one'), { game: async (id) => gameNamed(id) });
  const { room } = await host.open(person(0), { game: 'one', options: { least: 3 } });
  const page = await watch(room, person(0));
  const optionsAfter = async (command) => {
    await page.send(command);
    return page.state.scene.table.settings.options;
  };
  expect(await optionsAfter({ type: 'configure', game: 'two' })).toEqual({});
  await page.send({ type: 'configure', settings: { seats: 5, options: { least: 5 } } });
  expect(await optionsAfter({ type: 'configure', game: 'one' })).toEqual({ least: 3 });
  expect(await optionsAfter({ type: 'configure', game: 'two' })).toEqual({});

  for (let seat = 1; seat < 3; seat++) await page.send({ type: 'seatBot', bot: 'easy' });
  await page.send({ type: 'start' });
  await page.send({ type: 'voteToEnd', agree: true });
  expect(await optionsAfter({ type: 'nextTable', game: 'one' })).toEqual({ least: 3 });
});
