import { expect, test } from 'vitest';
import { replayMatch, verifiedResult } from '../../engine/match-file.ts';
import { nim } from '../../engine/nim.fixture.ts';
import { hashOf } from '../../engine/proof.ts';
import { memoryHost, person } from '../memory-host.fixture.ts';

test('nothing that is shown before the end is the seed or its key, or hashes to either', async () => {
  const site = memoryHost(nim);
  const { id, code, run, room, report } = await site.started({ seats: 2 });
  const onlooker = await site.watch(code, null);
  const shown = JSON.stringify([await report(null), await report(0), onlooker.heard]).match(/[0-9a-f]{64}/g);
  await run(0, { type: 'resign' });

  const { seed, proof } = await room.matchFile(id);
  expect(shown).toContain(proof.commitment);
  const derived = shown.flatMap((text) => [text, hashOf(text), hashOf(hashOf(text))]);
  for (const secret of [proof.secret, seed, hashOf(seed)]) expect(derived).not.toContain(secret);
  expect(seed).toBe(hashOf(`turnhall-seed-2 ${proof.secret}`));
});

test('a match of the first version hides its commitment while it runs, and verifies afterwards', async () => {
  const before = memoryHost(nim);
  const { id, code } = await before.started({ seats: 2 });
  await before.host.close();
  const { logs } = before.store;
  logs.set(
    id,
    logs.get(id).map((commit) => commit.replace(',"proofVersion":2', '')),
  );

  const room = await memoryHost(nim, { store: before.store }).host.room(code);
  expect((await room.report(null, id)).table.commitment).toBeNull();
  await room.run(person(0), { command: { type: 'resign' } });
  const file = await room.matchFile(id);
  expect((await room.report(null, id)).table.commitment).toBe(file.seed);
  expect(verifiedResult(file, replayMatch(nim, file)).winners).toEqual([1]);
  const newer = { ...file, proof: { ...file.proof, version: 3 } };
  expect(() => verifiedResult(newer, replayMatch(nim, file))).toThrow(/Upgrade/);
});
