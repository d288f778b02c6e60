import { useEffect, useSyncExternalStore } from 'react';
import { Client, type RoomConnection } from '../../client/index.ts';
import type { Person } from '../../protocol/scene.ts';
import { once } from './loading.ts';

/** The page's way to its own server. Who is calling travels in a cookie. */
export const client = new Client();

/** Null for a visitor who has given no name, and undefined until the server has said. */
let me: Person | null | undefined;
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function setMe(person: Person | null): void {
  me = person;
  for (const listener of listeners) listener();
}

const askServer = once(async () => setMe((await client.me()).person));

export async function whoAmI(): Promise<Person | null> {
  await askServer();
  return me ?? null;
}

export function useMe(): Person | null | undefined {
  useEffect(() => {
    // With the server away, a page carries on as a visitor's; a room knows its people from the cookie anyway.
    askServer().catch(() => setMe(null));
  }, []);
  return useSyncExternalStore(subscribe, () => me);
}

export function connectTo(code: string): RoomConnection {
  return client.connect(code, { keeper: storageIfAllowed() });
}

/** A browser that blocks site data throws on the very mention of its storage. */
function storageIfAllowed(): Storage | undefined {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}
