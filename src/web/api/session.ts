import { useQuery } from '@tanstack/react-query';
import { Store } from '../../engine/store.ts';
import { t } from '../../i18n/translate.ts';
import type { CurrentUser } from '../../protocol/accounts.ts';
import type { Person } from '../../protocol/scene.ts';
import { client } from './client.ts';
import { OPTIONAL, queryClient } from './query.ts';
import { call, routeQuery } from './routes.ts';

const VISITOR: CurrentUser = {
  person: null,
  kind: 'visitor',
  admin: false,
  ban: null,
  muted: [],
  doors: { registration: true, guests: true },
};

const userQuery = { ...routeQuery('GET /api/account'), ...OPTIONAL, staleTime: Infinity, gcTime: Infinity };

const cachedPerson = (): Person | null | undefined => queryClient.getQueryData(userQuery.queryKey)?.person;

/** Set when the page finds that its visitor's session has ended. */
export const signedOut = new Store(false);

export async function refreshCurrentUser(): Promise<void> {
  const before = cachedPerson();
  // A request that is under way may be from before a sign-in. Whoever waits for it gets the new answer.
  void queryClient.cancelQueries(userQuery, { silent: true, revert: false });
  const { person } = await queryClient.fetchQuery({ ...userQuery, staleTime: 0 });
  if (person || before) signedOut.set(!person);
}

async function checkSession(): Promise<void> {
  if (cachedPerson()) await refreshCurrentUser().catch(() => undefined);
}

client.onUnauthorized = checkSession;
globalThis.document?.addEventListener('visibilitychange', () => document.hidden || checkSession());

/** Waits for a request that makes a guest, registers or signs in, and checks that the browser has kept the cookie. */
export async function startSession(request: Promise<unknown>): Promise<void> {
  await request;
  await refreshCurrentUser();
  if (!cachedPerson()) throw new Error(t('signIn.cookiesRefused'));
}

/** Waits for a request that ends the session, and reloads the site so that nothing of the user stays in memory. */
export async function endSession(request: Promise<unknown>): Promise<void> {
  await request;
  location.assign('/');
}

export const signOut = (): Promise<void> => endSession(call('DELETE /api/sessions/current'));

export const whoAmI = async (): Promise<Person | null> => (await queryClient.fetchQuery(userQuery)).person;

/** Undefined until the server has answered. With `cachedOnly`, this hook does not ask it. */
export function useCurrentUser({ cachedOnly = false } = {}): CurrentUser | undefined {
  const { data, errorUpdateCount } = useQuery({ ...userQuery, enabled: !cachedOnly });
  // Without the server, a page carries on as a visitor's. A room knows its people from the cookie anyway.
  return data ?? (errorUpdateCount > 0 ? VISITOR : undefined);
}

/** Null for a visitor who has given no name, and undefined until the server has answered. */
export const useMe = (): Person | null | undefined => useCurrentUser()?.person;
