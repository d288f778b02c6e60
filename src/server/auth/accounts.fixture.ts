import type { Client } from '../../client/api.ts';
import type { Guest, TestSite } from '../site.fixture.ts';
import { setAdmin } from './users.ts';

export const PASSWORD = 'correct horse';

async function signedIn(site: TestSite, path: string, caller: Client | null, body: object): Promise<Guest> {
  const answer = await site.call('POST', path, caller, body);
  if (answer.status !== 200) throw new Error(answer.body.message);
  return Object.assign(site.client(answer.body.token), answer.body.person);
}

export const register = (site: TestSite, name: string, guest?: Guest) =>
  signedIn(site, '/api/account', guest ?? null, { name, password: PASSWORD });

export const signIn = (site: TestSite, name: string, password = PASSWORD) =>
  signedIn(site, '/api/sessions', null, { name, password });

export const makeBot = (site: TestSite, keeper: Guest, name: string) =>
  signedIn(site, '/api/account/bots', keeper, { name });

export async function registerAdmin(site: TestSite, name = 'Warden') {
  const admin = await register(site, name);
  await setAdmin(site.server.context.db, admin.id, true);
  return admin;
}

/** Every row of every table, but for those that only keep time. */
export async function dumpOf(site: TestSite) {
  const { db } = site.server.context;
  const dump: Record<string, unknown[]> = {};
  for (const { name } of await db.introspection.getTables())
    if (name !== 'heartbeat' && name !== 'password_tries')
      dump[name] = await db
        .selectFrom(name as 'log')
        .selectAll()
        .execute();
  return JSON.stringify(dump);
}
