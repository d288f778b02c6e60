import { expect, test } from 'vitest';
import { nim } from '../../engine/nim.fixture.ts';
import treachery from '../../games/treachery/index.ts';
import { memoryHost, person } from '../memory-host.fixture.ts';
import { withNotes } from '../notes.fixture.ts';

const HEAP = { seats: 2, preset: { stones: 40 } };
const LIVE = { ...HEAP, clock: { kind: 'live', scale: 1 } };
const moves = async (table) => (await table.report(null)).events.length;
const marked = (fields) => ({
  ...nim,
  decisions: (heap) => nim.decisions(heap).map((open) => ({ ...open, ...fields })),
});

test("a bot is handed its seat's knowledge and nothing else", async () => {
  const requests = [];
  const think = async (request) => requests.push(request) && { take: 1 };
  const table = await memoryHost(nim, { think }).started({ ...HEAP, bots: ['hard'] });
  await table.act(0, { take: 2 });
  const [decision] = (await table.report(null)).waiting;
  const events = [{ type: 'took', seat: 0, count: 2 }];
  expect(requests).toEqual([
    { game: 'nim', level: 'hard', decision, view: { stones: 38, turn: 1 }, choices: { most: 3 }, events },
  ]);
});

test("a bot's answer is released at the same moment, however long it thought", async () => {
  async function releasedAfter(thinkingMs) {
    const host = memoryHost(nim, {
      think: () => new Promise((done) => host.clock.after(thinkingMs, () => done({ take: 1 }))),
    });
    const table = await host.started({ ...HEAP, pace: 'normal', bots: ['hard'] });
    await table.act(0, { take: 1 });
    let waited = 0;
    for (; (await moves(table)) < 2; waited += 10) await host.clock.advance(10);
    return waited;
  }
  const quick = await releasedAfter(0);
  expect(quick).toBeGreaterThanOrEqual(700);
  expect(await releasedAfter(600)).toBe(quick);
});

test.each([
  ['throws', () => Promise.reject(new Error('A bug.'))],
  ['answers with an illegal move', async () => ({ take: 99 })],
])('a bot that %s is replaced by the fallback for that move', async (_what, think) => {
  const { started, clock, errors } = memoryHost(nim, { think });
  const table = await started({ ...HEAP, bots: ['hard'] });
  await table.act(0, { take: 1 });
  await clock.advance(2_000);
  expect(await moves(table)).toBe(2);
  expect(errors).toHaveLength(1);
});

test('a bot moves after all, once storage works again', async () => {
  const { started, clock, store } = memoryHost(nim);
  const table = await started({ ...HEAP, bots: ['random'] });
  await table.act(0, { take: 1 });
  store.failure = 'beforeWriting';
  await clock.advance(5_000);
  expect(await moves(table)).toBe(1);
  store.failure = null;
  await clock.advance(2_000);
  expect(await moves(table)).toBe(2);
});

test('a window passes by itself with clocks off, and in slow play lasts as long as a move', async () => {
  const { started, clock } = memoryHost(marked({ window: true }));
  const live = await started({ ...HEAP, pace: 'normal' });
  const slow = await started({ ...HEAP, clock: { kind: 'days', days: 1 } });
  await clock.advance(2_199);
  expect(await moves(live)).toBe(0);
  await clock.advance(1);
  expect([await moves(live), await moves(slow)]).toEqual([1, 0]);
});

test('an optional action that crosses with the end of a window is played, and a late answer is not', async () => {
  const { started, clock, watch } = memoryHost(treachery);
  const players = { emperor: { hand: ['kulon'] }, fremen: { hand: ['shield'] } };
  const preset = { factions: ['emperor', 'fremen'], position: { turn: 2, phase: 'storm', stormCard: 1, players } };
  const table = await started({ seats: 2, pace: 'normal', options: { advanced: true }, preset });
  const page = await watch(table.code, person(0));
  const [pause] = page.state.scene.play.decisions;
  expect(pause.window).toBe(true);
  await clock.advance(2_200);
  const late = (action) => page.send({ type: 'act', action, decision: pause.id });
  await expect(late({ type: 'pass' })).rejects.toMatchObject({ code: 'decisionClosed' });
  await late({ type: 'orders', askRevival: 'never' });
  expect(page.state.scene.play.view.players.find(({ seat }) => seat === 0).orders.askRevival).toBe('never');
});

test('a bot that goes on moving within one decision gathers speed', async () => {
  let thoughts = 0;
  const think = async () => ++thoughts && { take: 0 };
  const { started, clock } = memoryHost(withNotes, { think });
  const table = await started({ ...HEAP, pace: 'normal', bots: ['hard'] });
  await table.act(0, { take: 1 });
  // At most two beats for the first move, one for the second, and 0.6 for each of the others.
  await clock.advance(1_400 + 700 + 18 * 420, 10);
  expect(thoughts).toBeGreaterThan(20);
});

test('an interrupt suspends the time of a step, and does not renew it', async () => {
  const { started, clock, watch } = memoryHost(marked({ step: 'one long turn', seconds: 100 }));
  const table = await started(LIVE);
  const onlooker = await watch(table.code, null);
  await clock.advance(30_000);
  await table.act(0, { take: 1 });
  await clock.advance(50_000);
  await table.act(1, { take: 1 });
  expect(onlooker.state.scene.deadlines).toEqual([{ seat: 0, at: clock.now() + 70_000 }]);
});

test('after three time-outs in a row a bot takes over, until the player acts again', async () => {
  const { started, clock, watch } = memoryHost(nim);
  const table = await started({ ...LIVE, pace: 'relaxed' });
  const absent = await watch(table.code, person(0));
  for (let lapse = 0; lapse < 3; lapse++) {
    expect(absent.state.scene.table.seats[0].bot).toBeNull();
    await clock.advance(60_000, 60_000);
    await table.act(1, { take: 1 });
  }
  expect(absent.state.scene.table.seats[0]).toMatchObject({ person: 'person-0', bot: 'normal' });
  expect(absent.state.chat.map(({ text }) => text)).toContain('Player 0 ran out of time.');

  await absent.act({ take: 1 });
  expect(absent.state.scene.table.seats[0].bot).toBeNull();
});

test('a page that pledged and falls silent delays the start by a moment, and adds nothing', async () => {
  const { host, clock } = memoryHost(nim);
  const { id, room: code } = await host.open(person(0), { game: 'nim' });
  const room = await host.room(code);
  const run = (index, command) => room.run(person(index), { command });
  await run(1, { type: 'sit' });
  await run(1, { type: 'pledge', hash: 'a'.repeat(64) });
  const starting = run(0, { type: 'start' });
  await expect(run(1, { type: 'reveal', value: 'b'.repeat(64) })).rejects.toMatchObject({ code: 'wrongValue' });
  await expect(run(0, { type: 'configure', settings: {} })).rejects.toMatchObject({ code: 'alreadyStarted' });
  await clock.advance(1_500);
  await starting;
  await run(1, { type: 'resign' });
  expect((await room.matchFile(id)).proof.values).toEqual([]);
});

test('a request that a pause made needless is dropped without an error, and made again afterwards', async () => {
  const asked = [];
  const think = (_request, urgency) => new Promise((resolve, reject) => asked.push({ ...urgency, resolve, reject }));
  const { started, clock, errors } = memoryHost(nim, { think });
  const table = await started({ ...HEAP, bots: ['hard'] });
  await table.act(0, { take: 1 });
  expect([asked[0].priority, asked[0].isWanted()]).toEqual(['person', true]);
  await table.run(0, { type: 'pause', paused: true });
  expect(asked[0].isWanted()).toBe(false);
  asked[0].reject(new Error('Dropped.'));
  await table.run(0, { type: 'pause', paused: false });
  asked[1].resolve({ take: 1 });
  await clock.advance(2_000);
  expect([await moves(table), errors]).toEqual([2, []]);
});
