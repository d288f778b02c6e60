import { type App, route } from '../http/routes.ts';
import type { AuthContext } from './context.ts';
import {
  authenticate,
  clearTokenCookie,
  credentialsOf,
  issueToken,
  requireSignedIn,
  revokeToken,
  revokeTokensOf,
  setTokenCookie,
} from './identity.ts';
import { checkPassword, setDeviceCookie } from './password-check.ts';
import { bannedRefusal, personOf } from './users.ts';

export function signInRoutes(app: App, context: AuthContext): void {
  const { db, socketAuth } = context;

  route(app, 'POST /api/sessions', async (request, reply) => {
    const account = await checkPassword(context, request, request.body);
    if (account.ban !== null) throw bannedRefusal(account.ban);
    // The new cookie takes the old one's place, whose sockets could otherwise never be signed out.
    const { cookie } = credentialsOf(request);
    const replaced = await authenticate(db, { cookie });
    if (replaced) {
      await revokeToken(db, replaced.token);
      await socketAuth.recheck(replaced.id);
    }
    const token = await issueToken(db, account);
    setTokenCookie(reply, token);
    setDeviceCookie(reply, account.passwordHash);
    return { token, person: personOf(account) };
  });

  route(app, 'DELETE /api/sessions/current', async (request, reply) => {
    const { id, token } = requireSignedIn(await authenticate(db, credentialsOf(request)));
    await revokeToken(db, token);
    await socketAuth.recheck(id);
    clearTokenCookie(reply);
  });

  route(app, 'DELETE /api/sessions', async (request, reply) => {
    const { id } = requireSignedIn(await authenticate(db, credentialsOf(request)));
    await revokeTokensOf(db, id);
    await socketAuth.recheck(id);
    clearTokenCookie(reply);
  });
}
