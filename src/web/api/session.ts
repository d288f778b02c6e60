import { useEffect } from 'react';
import { Client } from '../../client/api.ts';
import type { RoomConnection } from '../../client/room-connection.ts';
import { Refused } from '../../engine/refused.ts';
import type { CurrentUser } from '../../protocol/accounts.ts';
import type { Person } from '../../protocol/scene.ts';
import { once } from '../lib/loading.ts';
import { Store, useStore } from '../lib/store.ts';

/** A refusal may be the first sign that the visitor was signed out or banned from elsewhere. */
class PageClient extends Client {
  override async request<Answer>(...request: Parameters<Client['request']>): Promise<Answer> {
    try {
      return await super.request<Answer>(...request);
    } catch (error) {
      if (error instanceof Refused && ['unknownCaller', 'banned'].includes(error.code)) await checkStanding();
      throw error;
    }
  }
}

/** The page's way to its own server. Who is calling travels in a cookie. */
export const client: Client = new PageClient();

const VISITOR: CurrentUser = {
  person: null,
  kind: 'visitor',
  admin: false,
  ban: null,
  muted: [],
  doors: { registration: true, guests: true },
};

/** Undefined until the server has said. */
const standing = new Store<CurrentUser | undefined>(undefined);

/** Set when the page finds that its visitor's session has ended. */
export const signedOut = new Store(false);

let asked = 0;
let answered = 0;

export async function refreshCurrentUser(): Promise<void> {
  const turn = ++asked;
  const fresh = await client.request<CurrentUser>('GET', '/api/account');
  // An answer that was overtaken may be from before a sign-in.
  if (turn < answered) return;
  answered = turn;
  if (fresh.person || standing.get()?.person) signedOut.set(!fresh.person);
  if (JSON.stringify(fresh) !== JSON.stringify(standing.get())) standing.set(fresh);
}

async function checkStanding(): Promise<void> {
  if (standing.get()?.person) await refreshCurrentUser().catch(() => undefined);
}

globalThis.document?.addEventListener('visibilitychange', () => document.hidden || checkStanding());

/** Makes a request that changes who the visitor is, or whom they have muted. */
export async function changeCurrentUser(...request: Parameters<Client['request']>): Promise<void> {
  await client.request(...request);
  await refreshCurrentUser();
}

/** Becomes a guest, registers or signs in, and makes sure that the browser has kept the cookie. */
export async function enterSite(path: string, body: object): Promise<void> {
  await changeCurrentUser('POST', path, body);
  if (standing.get()?.person) return;
  throw new Refused(
    'cookiesRefused',
    'Your browser refused the cookie that keeps your seat. Allow cookies for this site, and try again.',
  );
}

const askServer = once(refreshCurrentUser);

export async function whoAmI(): Promise<Person | null> {
  await askServer();
  return standing.get()?.person ?? null;
}

/** As `useStanding`, without asking the server. */
export function useCachedUser(): CurrentUser | undefined {
  return useStore(standing);
}

export function useCurrentUser(): CurrentUser | undefined {
  useEffect(() => {
    // With the server away, a page carries on as a visitor's; a room knows its people from the cookie anyway.
    askServer().catch(() => standing.set(standing.get() ?? VISITOR));
  }, []);
  return useCachedUser();
}

/** Null for a visitor who has given no name, and undefined until the server has said. */
export function useMe(): Person | null | undefined {
  return useCurrentUser()?.person;
}

export function connectTo(code: string): RoomConnection {
  return client.connect(code, { keeper: storageIfAllowed() });
}

/** A browser that blocks site data throws on the very mention of its storage. */
export function storageIfAllowed(): Storage | undefined {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}
