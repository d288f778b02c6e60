import { expect, test } from 'vitest';
import { fetchHistory } from '../../client/history.ts';
import { nim } from '../../engine/nim.fixture.ts';
import avalon from '../../games/avalon/index.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { memoryHost, person } from '../memory-host.fixture.ts';
import { withNotes } from '../notes.fixture.ts';

test('looking back gives, over several pages, exactly the pictures that were shown live', async () => {
  const { started, watch } = memoryHost(nim);
  const table = await started({ seats: 2, preset: { stones: 1000 } });
  const connection = await watch(table.code, person(0));
  const live = [];
  const note = () => {
    const { scene, events } = connection.state;
    const { view, waiting, result } = scene.play;
    live.push({ view, waiting, result, events: events.length });
  };
  note();
  for (let move = 0; move < LIMITS.momentsInPage + 9; move++) {
    await table.act(move % 2, { take: 1 + (move % 3) });
    note();
    if (move === 5) expect(await fetchHistory(connection)).toEqual(live);
  }
  expect(await fetchHistory(connection)).toEqual(live);
});

test('a move that was taken back is no longer there', async () => {
  const { started, watch } = memoryHost(withNotes);
  const table = await started({ seats: 2, preset: { stones: 20 } });
  const connection = await watch(table.code, person(1));
  await table.act(0, { take: 3 });
  await fetchHistory(connection);
  await table.run(0, { type: 'undo' });
  await table.act(0, { take: 1 });
  expect((await fetchHistory(connection)).map(({ view }) => view.stones)).toEqual([20, 19]);
});

test('looking back does not even tell how many secret actions there were', async () => {
  async function histories(notes: number) {
    const table = await memoryHost(withNotes).started({ seats: 2, preset: { stones: 20 } });
    await table.act(0, { take: 2 });
    for (let note = 0; note < notes; note++) await table.act(1, { take: 0 });
    await table.act(1, { take: 1 });
    return Promise.all([0, 9, 1].map((asker) => table.run(asker, { type: 'lookBack', from: 0 })));
  }
  const [quiet, busy] = [await histories(0), await histories(3)];
  expect(busy.slice(0, 2)).toEqual(quiet.slice(0, 2));
  expect(busy.map(({ history }) => history.moments.length)).toEqual([3, 3, 6]);
});

/** What a servant, an onlooker and a member of the quest can ask for, up to a second leader's turn. */
async function answersIn(roles: string[], failer: number) {
  const asked = [];
  const table = await memoryHost(avalon, { think: async (request) => asked.push(request) }).started({
    seats: 5,
    preset: { roles, leader: 0 },
    hints: true,
  });
  await table.act(0, { type: 'propose', team: [2, 4] });
  for (let seat = 0; seat < 5; seat++) await table.act(seat, { type: 'vote', approve: true });
  for (const seat of [2, 4]) await table.act(seat, { type: 'quest', success: seat !== failer });
  await table.run(1, { type: 'hint' });
  const [servant, onlooker, member] = await Promise.all(
    [1, 9, 2].map((asker) => table.run(asker, { type: 'lookBack', from: 0 })),
  );
  return { table, member, outsiders: { servant, onlooker, asked } };
}

test("in two matches that differ only in others' secrets, looking back and what a hint is made from are identical", async () => {
  const [one, other] = [
    await answersIn(['merlin', 'servant', 'assassin', 'servant', 'minion'], 2),
    await answersIn(['assassin', 'servant', 'servant', 'merlin', 'minion'], 4),
  ];
  expect(one.outsiders.servant.history.moments.length).toBeGreaterThan(5);
  expect(one.outsiders.asked).toMatchObject([{ decision: { seat: 1 } }]);
  expect(other.outsiders).toEqual(one.outsiders);
  expect(other.member).not.toEqual(one.member);

  await expect(one.table.run(9, { type: 'hint' })).rejects.toMatchObject({ code: 'notSeated' });
  for (const asker of [0, 9])
    await expect(one.table.run(asker, { type: 'matchFile' })).rejects.toMatchObject({ code: 'matchRunning' });
});
