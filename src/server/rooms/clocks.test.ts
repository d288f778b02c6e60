import { expect, test } from 'vitest';
import { ManualClock } from '../../room/manual-clock.fixture.ts';
import { eventually, follow, startSite } from '../site.fixture.ts';

const DAY = 86_400_000;

async function tableWithClock(clock) {
  const wallClock = new ManualClock();
  const site = await startSite({ wallClock });
  const { id, room, players } = await site.startedTable({ game: 'chance-quest', seats: 2, clock });
  const timeLeft = async () => (await players[0].myTables())[0].timeLeft;
  const toMove = async () => (await players[0].table(id)).waiting[0].seat;
  const restartAfter = async (ms) => {
    await site.stop();
    await wallClock.advance(ms, ms);
    await site.start();
  };
  return { site, wallClock, id, room, players, timeLeft, toMove, restartAfter };
}

test('a live clock stands still while the server is down, and then runs out with nobody connected', async () => {
  const { site, wallClock, timeLeft, toMove, restartAfter } = await tableWithClock({ kind: 'live', scale: 1 });
  const allowance = await timeLeft();
  await wallClock.advance(20_000);
  await restartAfter(DAY);
  expect(await timeLeft()).toBe(allowance - 20_000);

  await wallClock.advance(allowance - 21_000);
  expect([...site.server.context.host.loaded()]).toEqual([]);
  expect(await timeLeft()).toBe(1_000);
  await wallClock.advance(3_000);
  await eventually(async () => expect(await toMove()).toBe(1));
});

test('a clock of days survives a week of downtime, and then runs out', async () => {
  const { site, wallClock, timeLeft, toMove, restartAfter } = await tableWithClock({ kind: 'days', days: 2 });
  await wallClock.advance(10_000);
  await restartAfter(7 * DAY);
  expect(await timeLeft()).toBe(2 * DAY - 10_000);
  expect(await toMove()).toBe(0);

  // Two days in which a server kept up its heartbeat, without playing each beat.
  await site.server.context.db
    .updateTable('heartbeat')
    .set({ beat_at: wallClock.now() + 2 * DAY })
    .execute();
  await wallClock.advance(2 * DAY, 2 * DAY);
  await wallClock.advance(3_000);
  await eventually(async () => expect(await toMove()).toBe(1));
});

test('without a clock nothing runs out, before or after a restart', async () => {
  const { wallClock, timeLeft, toMove, restartAfter } = await tableWithClock({ kind: 'none' });
  await restartAfter(DAY);
  await wallClock.advance(600_000, 4_000);
  expect([await timeLeft(), await toMove()]).toEqual([null, 0]);
});

test('a pause and extra time survive a restart', async () => {
  const { wallClock, id, room, players, timeLeft, restartAfter } = await tableWithClock({ kind: 'live', scale: 1 });
  const allowance = await timeLeft();
  await wallClock.advance(5_000);
  await players[1].command(id, { type: 'giveTime', seat: 0 });
  await players[1].command(id, { type: 'pause', paused: true });
  await restartAfter(60_000);
  await wallClock.advance(3 * allowance, 4_000);
  expect((await follow(players[0], room)).state.scene.table.pausedAt).not.toBeNull();
  await players[0].command(id, { type: 'pause', paused: false });
  expect(await timeLeft()).toBe(2 * allowance - 5_000);
});

test('an idle table leaves memory, and comes back as it was', async () => {
  const { site, wallClock, id, players } = await tableWithClock({ kind: 'none' });
  await players[0].act(id, 'march', { type: 'move', from: 6, to: 5 });
  const before = await players[0].table(id);
  await wallClock.advance(60_000);
  expect([...site.server.context.host.loaded()]).toEqual([]);
  expect(await players[0].table(id)).toEqual(before);
});
