import { expect, test } from 'vitest';
import { replayMatch } from '../../engine/match-file.ts';
import { nim } from '../../engine/nim.fixture.ts';
import { randomHex } from '../../engine/proof.ts';
import { Refused } from '../../engine/refused.ts';
import { roomForFork } from '../fork.ts';
import { memoryHost, person } from '../memory-host.fixture.ts';
import { matchFileOf } from '../sync/match-file.ts';

/** Version 2 starts with another heap. */
const nimOf = (rulesVersion: number) => ({
  ...nim,
  rulesVersion,
  setup: (setup, effects) => ({ ...nim.setup(setup, effects), stones: setup.rulesVersion < 2 ? 20 : 30 }),
});
const fileOf = ({ ledger }) => matchFileOf(ledger.table.state, ledger.room);

test('a table, its file and a fork of it keep the rules under which the match began', async () => {
  const before = memoryHost(nimOf(1));
  const { id, code } = await before.started({ seats: 2 });
  await before.host.close();

  const game = nimOf(2);
  const after = memoryHost(game, { store: before.store, entropy: randomHex });
  const room = await after.host.room(code);
  expect((await room.report(person(0), id)).view.stones).toBe(20);
  expect((await (await after.started({ seats: 2 })).report(0)).view.stones).toBe(30);

  await room.run(person(0), { command: { type: 'resign' } });
  const file = await fileOf(room);
  expect(replayMatch(game, file).state.stones).toBe(20);
  expect(replayMatch(game, { ...file, rulesVersion: undefined }).state.stones).toBe(20);

  const fork = await after.started(roomForFork(game, file, 0));
  await fork.run(0, { type: 'resign' });
  expect(replayMatch(game, await fileOf(fork.room)).state.stones).toBe(20);
});

test('a table does not need a game that was chosen for it and dropped before the start', async () => {
  const other = { ...nim, info: { ...nim.info, id: 'other' } };
  const before = memoryHost(nim, { game: async (id) => (id === 'other' ? other : nim) });
  const { id, room: code } = await before.host.open(person(0), { game: 'other' });
  await (await before.host.room(code)).run(person(0), { command: { type: 'configure', game: 'nim', settings: {} } });
  await before.host.close();

  const game = async (id) => (id === 'nim' ? nim : Promise.reject(new Refused('noSuchGame', 'Gone.')));
  const room = await memoryHost(nim, { store: before.store, game }).host.room(code);
  expect((await room.report(person(0), id)).table.game).toBe('nim');
});
