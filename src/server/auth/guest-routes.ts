import { RATES } from '../http/rates.ts';
import { type App, route } from '../http/routes.ts';
import type { AuthContext } from './context.ts';
import { authenticateUnbanned, credentialsOf, identify, issueToken, setTokenCookie } from './identity.ts';
import { guestsClosed } from './socket-auth.ts';
import { createGuest } from './users.ts';

export function guestRoutes(app: App, context: AuthContext): void {
  const { db, rates } = context;

  route(app, 'POST /api/guests', async (request, reply) => {
    if (!context.socketAuth.doors.guests) throw guestsClosed();
    // A new name is no way round a ban.
    await authenticateUnbanned(db, { cookie: credentialsOf(request).cookie });
    rates.spend(RATES.guestsOfAddress, request.ip);
    const person = await createGuest(db, request.body.name);
    const token = await issueToken(db, person);
    setTokenCookie(reply, token);
    return { token, person };
  });

  route(app, 'GET /api/me', async (request) => ({
    person: await identify(db, credentialsOf(request)),
  }));
}
