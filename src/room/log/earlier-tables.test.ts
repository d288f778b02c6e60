import { expect, test, vi } from 'vitest';
import { nim } from '../../engine/nim.fixture.ts';
import { memoryHost, person } from '../memory-host.fixture.ts';

test('earlier tables that are asked for in turn are read once, and a room keeps only a few', async () => {
  const { started, store } = memoryHost(nim);
  const { room, run } = await started({ seats: 2, bots: ['random'] });
  const ids: string[] = [];
  for (let match = 0; match < 9; match++) {
    ids.push(room.nextPositions()[1].log);
    await run(0, { type: 'resign' });
    await run(0, { type: 'nextTable' });
    await run(0, { type: 'start' }).catch(() => undefined);
  }
  const read = vi.spyOn(store, 'read');
  for (const index of [0, 1, 0, 1, 0]) await room.report(person(0), ids[index]);
  expect(read).toHaveBeenCalledTimes(2);
  for (const id of [...ids.slice(1), ids[0]]) await room.report(person(0), id);
  expect(read).toHaveBeenCalledTimes(10);
});
