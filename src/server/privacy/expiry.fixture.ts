import { expect } from 'vitest';
import { makeBot, register } from '../auth/accounts.fixture.ts';
import { eventually, type TestSite } from '../site.fixture.ts';
import { expireUnused } from './expiry.ts';

const DAY_MS = 86_400_000;

/** Lets more than a year pass over all kinds of user, and checks who is left. */
export async function checkExpiry(test: TestSite) {
  const { context } = test.server;
  const { db } = context;
  const pass = async (days: number) => {
    await expireUnused(context);
    const ms = days * DAY_MS;
    await db
      .updateTable('sessions')
      .set((row) => ({ idle_since: row('idle_since', '-', ms) }))
      .execute();
    await db
      .updateTable('users')
      .set((row) => ({ created_at: row('created_at', '-', ms) }))
      .execute();
  };
  const left = async () => {
    await expireUnused(context);
    const users = db.selectFrom('users').leftJoin('sessions', 'user_id', 'users.id').select(['name', 'token_hash']);
    return (await users.execute()).map(({ name, token_hash }) => (token_hash ? name : `${name}, signed out`)).sort();
  };
  await test.guest('Passer-by');
  const regular = await test.guest('Regular');
  await test.startedTable({ game: 'mastr', seats: 2 });
  await makeBot(test, await register(test, 'Member'), 'Tin');

  await pass(59);
  expect(await left()).toContain('Passer-by');
  await pass(2);
  await regular.me();
  const used = db.selectFrom('sessions').select('user_id').where('idle_since', 'is', null);
  await eventually(async () => expect(await used.execute()).toHaveLength(1));
  expect(await left()).toEqual(['Member', 'Player 0', 'Player 1', 'Regular', 'Tin']);
  await pass(340);
  expect(await left()).toEqual(['Member, signed out', 'Player 0', 'Player 1', 'Tin']);
}
