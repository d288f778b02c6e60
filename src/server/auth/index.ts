import type { App } from '../http/routes.ts';
import { accountRoutes } from './account-routes.ts';
import type { AuthContext } from './context.ts';
import { guestRoutes } from './guest-routes.ts';
import { authenticate, credentialsOf, setTokenCookie } from './identity.ts';
import { forgetOldTries } from './password-check.ts';
import { signInRoutes } from './sign-in-routes.ts';
import { guestsClosed } from './socket-auth.ts';

const CLEANUP_MS = 3_600_000;
const WHO_AM_I = ['/api/account', '/api/me'];
const ACCOUNT_PATHS = /^\/api\/(account|sessions)\b/;

/** Guests from before guests were turned off can still read, register, and export or delete their data. */
function refuseGuests(app: App, { db }: AuthContext): void {
  app.addHook('onRequest', async (request) => {
    const { url = '' } = request.routeOptions;
    if (request.method === 'GET' || ACCOUNT_PATHS.test(url)) return;
    if ((await authenticate(db, credentialsOf(request)))?.kind === 'guest') throw guestsClosed();
  });
}

/** Every page asks who its visitor is. Renewing on other calls too could overwrite the cookie of a sign-in. */
function renewCookies(app: App, { db }: AuthContext): void {
  app.addHook('preHandler', async (request, reply) => {
    if (request.method !== 'GET' || !WHO_AM_I.includes(request.routeOptions.url ?? '')) return;
    const user = await authenticate(db, { cookie: credentialsOf(request).cookie });
    if (user) setTokenCookie(reply, user.token);
  });
}

export function registerAuth(app: App, context: AuthContext): void {
  if (!context.socketAuth.doors.guests) refuseGuests(app, context);
  app.addHook('onReady', async () => void (await context.socketAuth.readBans()));
  renewCookies(app, context);
  guestRoutes(app, context);
  accountRoutes(app, context);
  signInRoutes(app, context);
  context.scheduler.every(CLEANUP_MS, () => forgetOldTries(context));
}
