import { expect, test, vi } from 'vitest';
import { ManualClock } from '../../room/manual-clock.fixture.ts';
import { follow, startSite, until } from '../site.fixture.ts';
import { hashOf, revokeTokensOf } from './identity.ts';
import { RevocationReader } from './revocations.ts';
import { ROUND_MS } from './socket-auth.ts';

test('no round looks sessions up, yet one that a command revoked loses its socket at the next', async () => {
  const wallClock = new ManualClock();
  const site = await startSite({ wallClock });
  const { db } = site.server.context;
  const [ada, bram] = [await site.guest('Ada'), await site.guest('Bram')];
  const { room } = await ada.openTable({ game: 'mastr' });
  const [staying, leaving] = [await follow(ada, room), await follow(bram, room)];

  const selectFrom = vi.spyOn(db, 'selectFrom');
  const reads = (table: string) => selectFrom.mock.calls.filter(([from]) => from === table).length;
  const advanceUntil = (check: () => void) => vi.waitFor(() => wallClock.advance(ROUND_MS).then(check), 20_000);
  await advanceUntil(() => expect(reads('revocations')).toBeGreaterThan(1));
  expect(reads('sessions')).toBe(0);

  await revokeTokensOf(db, bram.id);
  await advanceUntil(() => expect(reads('sessions')).toBeGreaterThan(0));
  expect((await until(leaving, ({ link }) => link === 'closed')).problem?.code).toBe('signedOut');
  expect(staying.state.link).toBe('live');
});

test('revocations are cleared away, and a node that could have missed some doubts every token', async () => {
  const site = await startSite();
  const { db } = site.server.context;
  const ada = await site.guest('Ada');
  let now = 0;
  const reader = new RevocationReader(db, () => now);
  async function doubted(after: number) {
    now += after;
    let answers: boolean[];
    await reader.read(async (mayBeRevoked) => {
      answers = [mayBeRevoked(hashOf(ada.token)), mayBeRevoked('another')];
    });
    return answers;
  }
  await revokeTokensOf(db, ada.id);
  for (let round = 0; round < 4; round++) expect(await doubted(50_000)).toEqual([true, false]);
  expect(await doubted(5_000)).toEqual([false, false]);
  expect(await doubted(100_000)).toEqual([true, true]);
});
