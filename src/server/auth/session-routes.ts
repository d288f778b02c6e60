import { doneSchema, signInSchema } from '../../protocol/accounts.ts';
import { signedInSchema } from '../../protocol/http.ts';
import type { App, ServerContext } from '../context.ts';
import {
  authenticate,
  clearTokenCookie,
  credentialsOf,
  issueToken,
  known,
  revokeToken,
  revokeTokensOf,
  setTokenCookie,
} from './identity.ts';
import { checkPassword, markDevice } from './password-check.ts';
import { bannedRefusal, personOf } from './users.ts';

export function sessionRoutes(app: App, site: ServerContext): void {
  const { db, socketAuth } = site;
  const response = { 200: doneSchema };

  app.post(
    '/api/sessions',
    { schema: { summary: 'Sign in', body: signInSchema, response: { 200: signedInSchema } } },
    async (request, reply) => {
      const account = await checkPassword(site, request, request.body);
      if (account.ban !== null) throw bannedRefusal(account.ban);
      // The new cookie takes the old one's place, whose sockets could otherwise never be signed out.
      const { cookie } = credentialsOf(request);
      const replaced = await authenticate(db, { cookie });
      if (replaced) {
        await revokeToken(db, replaced.token);
        await socketAuth.review(replaced.id);
      }
      const token = await issueToken(db, account);
      setTokenCookie(reply, token);
      markDevice(reply, account.passwordHash);
      return { token, person: personOf(account) };
    },
  );

  app.delete('/api/sessions/current', { schema: { summary: 'Sign out', response } }, async (request, reply) => {
    const { id, token } = known(await authenticate(db, credentialsOf(request)));
    await revokeToken(db, token);
    await socketAuth.review(id);
    clearTokenCookie(reply);
    return {};
  });

  app.delete('/api/sessions', { schema: { summary: 'Sign out everywhere', response } }, async (request, reply) => {
    const { id } = known(await authenticate(db, credentialsOf(request)));
    await revokeTokensOf(db, id);
    await socketAuth.review(id);
    clearTokenCookie(reply);
    return {};
  });
}
