import { expect, test, vi } from 'vitest';
import { nim } from '../../engine/nim.fixture.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { memoryHost, person } from '../memory-host.fixture.ts';

/** Nim that cannot show seat 1 a heap of nine. */
const broken = {
  ...nim,
  view(heap, viewer) {
    if (viewer === 1 && heap.stones === 9) throw new Error('No view.');
    return nim.view(heap, viewer);
  },
};

test('a view that throws for one viewer neither refuses the move nor silences the others', async () => {
  const site = memoryHost(broken);
  const { code, act } = await site.started({ seats: 2, preset: { stones: 10 } });
  const [victim, later] = [await site.watch(code, person(1)), await site.watch(code, null)];
  await act(0, { take: 1 });
  expect(later.state.scene.play.view.stones).toBe(9);
  expect(victim.state).toMatchObject({ link: 'live', scene: { play: null } });
  expect(site.errors).toHaveLength(1);

  await victim.act({ take: 1 });
  expect(victim.state.scene.play.view.stones).toBe(8);
});

test('a bot whose view throws plays the default', async () => {
  const site = memoryHost(broken);
  const { code, act, report } = await site.started({ seats: 2, preset: { stones: 10 }, bots: ['random'] });
  await site.watch(code, person(0));
  await act(0, { take: 1 });
  await vi.waitFor(async () => {
    await site.clock.advance(100);
    expect((await report(0)).view.stones).toBe(8);
  });
});

test.each([
  ['nameless', () => null],
  ['named', (index) => person(100 + index)],
])('a room full of %s onlookers still admits its players', async (_kind, onlooker) => {
  const site = memoryHost(nim);
  const { code } = await site.started({ seats: 2 });
  for (let index = 0; index < LIMITS.connectionsToRoom; index++) await site.watch(code, onlooker(index));
  expect((await site.watch(code, null)).state.problem.code).toBe('roomFull');
  for (const seat of [0, 1]) expect((await site.watch(code, person(seat))).state.scene.seat).toBe(seat);
});

test('a newcomer with a name takes the place of a nameless onlooker', async () => {
  const site = memoryHost(nim);
  const { code, room } = await site.started({ seats: 2 });
  for (let index = 0; index < LIMITS.connectionsToRoom; index++) await site.watch(code, null);
  expect((await site.watch(code, person(7))).state.link).toBe('live');
  expect(room.subscribers.size).toBe(LIMITS.connectionsToRoom);
});

test('one person’s oldest connection makes way for their newest', async () => {
  const site = memoryHost(nim);
  const { code, room } = await site.started({ seats: 2 });
  const oldest = await site.watch(code, person(0));
  for (let index = 0; index < LIMITS.connectionsOfPersonToRoom; index++) await site.watch(code, person(0));
  expect(oldest.state).toMatchObject({ link: 'closed', problem: { code: 'tooManyConnections' } });
  expect(room.subscribers.size).toBe(LIMITS.connectionsOfPersonToRoom);
});

test('a move makes views for each seat and for all onlookers, not for each connection, and talk and arrivals make none', async () => {
  const view = vi.fn(nim.view);
  const site = memoryHost({ ...nim, view });
  const { code, act, run } = await site.started({ seats: 2 });
  for (const who of [person(0), person(0), person(1), null]) await site.watch(code, who);
  view.mockClear();
  for (const who of [null, null, person(7)]) await site.watch(code, who);
  await run(0, { type: 'say', text: 'Hello' });
  expect(view).not.toHaveBeenCalled();
  await act(0, { take: 1 });
  expect(view.mock.calls.map(([, viewer]) => viewer)).toEqual([0, 0, 1, 1, null]);
});

test('an undo takes back only its own events', async () => {
  const site = memoryHost({ ...nim, undoable: () => true });
  const { code, act, run } = await site.started({ seats: 2, preset: { stones: 20 } });
  const onlooker = await site.watch(code, null);
  for (const seat of [0, 1, 0]) await act(seat, { take: 1 });
  await run(0, { type: 'undo' });
  expect(onlooker.heard.at(-1)).toMatchObject({ type: 'update', rewind: { events: 2 } });
  await act(0, { take: 3 });
  expect(onlooker.state.events.map(({ count }) => count)).toEqual([1, 1, 3]);
  expect(onlooker.state.scene.play.view.stones).toBe(15);
});

test('a crowd hears of the onlookers who came, in one update', async () => {
  const site = memoryHost(nim);
  const { code } = await site.started({ seats: 2 });
  for (let index = 0; index < 30; index++) await site.watch(code, null);
  const first = await site.watch(code, null);
  for (let index = 0; index < 10; index++) await site.watch(code, person(100 + index));
  await site.clock.advance(1_000);
  expect(first.heard.map(({ type }) => type)).toEqual(['scene', 'update']);
  expect(first.state.scene.room.people).toHaveLength(12);
});
