import { expect, test } from 'vitest';
import { nim } from '../../engine/nim.fixture.ts';
import { memoryHost, person } from '../memory-host.fixture.ts';

/** A table that the second player has resigned, with both their pages open. */
async function finished(settings) {
  const { started, watch, clock } = memoryHost(nim);
  const table = await started({ seats: 2, ...settings });
  const pages = [await watch(table.code, person(0)), await watch(table.code, person(1))];
  await pages[1].send({ type: 'resign' });
  return { id: table.id, pages, clock, scene: () => pages[1].state.scene };
}

test('a rated rematch waits until every player has asked for it', async () => {
  const { id, pages, clock, scene } = await finished({ rated: true });
  for (let tap = 0; tap < 2; tap++) await pages[0].send({ type: 'nextTable' });
  expect(scene()).toMatchObject({ table: { id }, room: { rematch: [person(0).id] } });
  await pages[1].send({ type: 'nextTable' });
  await clock.advance(5_000);
  expect(scene()).toMatchObject({ seat: 0, table: { status: 'playing', rated: true }, room: { rematch: [] } });
});

test('whoever has left a rated table is not dealt into the next, and does not keep the room', async () => {
  const { pages, scene } = await finished({ rated: true });
  await pages[0].send({ type: 'nextTable' });
  pages[0].close();
  await pages[1].send({ type: 'nextTable' });
  expect(scene().table).toMatchObject({ status: 'open', seats: [{ person: person(1).id }, { free: true }] });
  expect(scene().room.owner).toBe(person(1).id);
});

test('among friends a seat waits for its absent player, and the room for its owner, but only a minute', async () => {
  const { pages, clock, scene } = await finished({});
  pages[0].close();
  await pages[1].send({ type: 'nextTable' });
  expect(scene().table.seats[1]).toMatchObject({ person: person(0).id, away: true });
  const takeOver = () => pages[1].send({ type: 'passRoom', person: person(1).id });
  await expect(takeOver()).rejects.toThrow('away for a minute');
  await clock.advance(60_000, 10_000);
  await takeOver();
  expect(scene().room.owner).toBe(person(1).id);
});

test('a new device learns how far its player had got, and a move made for them does not count', async () => {
  const { started, watch, clock } = memoryHost(nim);
  const table = await started({ seats: 2, preset: { stones: 40 }, clock: { kind: 'live', scale: 1 } });
  await table.act(0, { take: 1 });
  const seen = (await table.report(0)).events.length;
  await clock.advance(120_000, 10_000);
  const [mover, idler] = [await watch(table.code, person(0)), await watch(table.code, person(1))];
  expect(mover.state.events).toHaveLength(seen + 2);
  expect([mover.state.movedAt, idler.state.movedAt]).toEqual([seen, null]);
});
