import { expect, test } from 'vitest';
import { nim } from '../../engine/nim.fixture.ts';
import avalon from '../../games/avalon/index.ts';
import { memoryHost, person } from '../memory-host.fixture.ts';
import { withNotes } from '../notes.fixture.ts';

/** Two quests with a clock, in which seat 1 is a servant. It gives what that servant, an onlooker and seat 2 are sent. */
async function messagesOf(roles, failer, firstVote) {
  const { started, watch } = memoryHost(avalon);
  const table = await started({ seats: 5, preset: { roles, leader: 0 }, clock: { kind: 'live', scale: 1 } });
  const viewers = [
    await watch(table.code, person(1)),
    await watch(table.code, null),
    await watch(table.code, person(2)),
  ];
  await table.act(0, { type: 'propose', team: [2, 4] });
  for (let seat = 0; seat < 5; seat++) await table.act(seat, { type: 'vote', approve: true });
  for (const seat of [2, 4]) await table.act(seat, { type: 'quest', success: seat !== failer });
  await table.act(1, { type: 'propose', team: [0, 1, 3] });
  await table.act(3, { type: 'vote', approve: firstVote });
  viewers.push(await watch(table.code, person(1)));
  const [servant, onlooker, insider, reconnected] = viewers.map(({ heard }) => heard);
  return {
    insider,
    outsiders: { servant, onlooker, reconnected, reports: [await table.report(1), await table.report(null)] },
  };
}

test("two matches that differ only in other seats' secrets send a servant and an onlooker identical messages", async () => {
  const one = await messagesOf(['merlin', 'servant', 'assassin', 'servant', 'minion'], 2, true);
  const other = await messagesOf(['assassin', 'servant', 'servant', 'merlin', 'minion'], 4, false);
  expect(one.outsiders.servant.length).toBeGreaterThan(10);
  expect(other.outsiders).toEqual(one.outsiders);
  expect(other.insider).not.toEqual(one.insider);
});

test("a secret action sends others nothing, withdraws nobody's undo, and outlives that undo", async () => {
  const { started, watch } = memoryHost(withNotes);
  const table = await started({ seats: 2, preset: { stones: 20 } });
  const first = await watch(table.code, person(0));
  await table.act(0, { take: 3 });
  const heard = first.heard.length;

  await table.act(1, { take: 0 });
  expect(first.heard).toHaveLength(heard);
  expect(first.state.scene.canUndo).toBe(true);

  await table.run(0, { type: 'undo' });
  expect(first.state.scene.play.view.stones).toBe(20);
  expect(first.state.events).toEqual([]);
  expect((await table.report(1)).events).toEqual([{ type: 'took', seat: 1, count: 0 }]);
});

test('nobody else learns of a hidden decision, its clock or its time-out', async () => {
  const hidden = {
    ...nim,
    decisions: (heap) => nim.decisions(heap).map((decision) => ({ ...decision, hidden: true })),
  };
  const { started, watch, clock } = memoryHost(hidden);
  const table = await started({ seats: 2, preset: { stones: 20 }, clock: { kind: 'live', scale: 1 } });
  const [decider, onlooker] = [await watch(table.code, person(0)), await watch(table.code, null)];
  expect(decider.state.scene.deadlines).toHaveLength(1);
  expect(onlooker.state.scene).toMatchObject({ deadlines: [], play: { waiting: [] } });
  await clock.advance(60_000);
  expect(onlooker.state.events).toHaveLength(1);
  expect(onlooker.state.chat).toEqual([]);
});

test("allies' talk reaches allies alone", async () => {
  const allied = { ...avalon, allies: (_state, seat) => (seat < 2 ? [1 - seat] : []) };
  const { started, watch } = memoryHost(allied);
  const table = await started({ seats: 5 });
  const viewers = [
    await watch(table.code, person(1)),
    await watch(table.code, person(2)),
    await watch(table.code, null),
  ];
  const heard = viewers.map((viewer) => viewer.heard.length);
  await table.run(0, { type: 'say', text: 'Hold the pass.', alliesOnly: true });
  expect(viewers.map((viewer, index) => viewer.heard.length - heard[index])).toEqual([1, 0, 0]);
  expect((await watch(table.code, person(2))).state.chat).toEqual([]);
  await expect(table.run(2, { type: 'say', text: 'Hello?', alliesOnly: true })).rejects.toMatchObject({
    code: 'noAllies',
  });
});
