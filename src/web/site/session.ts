import { useEffect } from 'react';
import { Client, type RoomConnection } from '../../client/index.ts';
import type { Standing } from '../../protocol/accounts.ts';
import type { Person } from '../../protocol/scene.ts';
import { once } from './loading.ts';
import { useWatched, Watched } from './watched.ts';

/** The page's way to its own server. Who is calling travels in a cookie. */
export const client = new Client();

const VISITOR: Standing = {
  person: null,
  kind: 'visitor',
  admin: false,
  ban: null,
  muted: [],
  doors: { registration: true, guests: true },
};

/** Undefined until the server has said. */
const standing = new Watched<Standing | undefined>(undefined);

/** For a visitor who has just become a guest. */
export function setMe(person: Person): void {
  standing.set({ ...(standing.get() ?? VISITOR), person, kind: 'guest' });
}

export async function refreshStanding(): Promise<void> {
  standing.set(await client.request('GET', '/api/account'));
}

/** Makes a request that changes who the visitor is, or whom they have muted. */
export async function changeStanding(...request: Parameters<Client['request']>): Promise<void> {
  await client.request(...request);
  await refreshStanding();
}

const askServer = once(refreshStanding);

export async function whoAmI(): Promise<Person | null> {
  await askServer();
  return standing.get()?.person ?? null;
}

/** As `useStanding`, without asking the server. */
export function useKnownStanding(): Standing | undefined {
  return useWatched(standing);
}

export function useStanding(): Standing | undefined {
  useEffect(() => {
    // With the server away, a page carries on as a visitor's; a room knows its people from the cookie anyway.
    askServer().catch(() => standing.set(standing.get() ?? VISITOR));
  }, []);
  return useKnownStanding();
}

/** Null for a visitor who has given no name, and undefined until the server has said. */
export function useMe(): Person | null | undefined {
  return useStanding()?.person;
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
