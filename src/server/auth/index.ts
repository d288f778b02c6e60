import type { App, ServerContext } from '../context.ts';
import { adminRoutes } from '../moderation/admin-routes.ts';
import { moderationRoutes } from '../moderation/moderation-routes.ts';
import { scrubRooms } from '../privacy/deletion.ts';
import { expireUnused } from '../privacy/expiry.ts';
import { countCodeMisses } from '../rooms/room-codes.ts';
import { accountRoutes } from './account-routes.ts';
import { botRoutes } from './bot-routes.ts';
import { authenticate, credentialsOf, setTokenCookie } from './identity.ts';
import { forgetOldTries } from './password-check.ts';
import { sessionRoutes } from './session-routes.ts';
import { guestsClosed } from './socket-auth.ts';

const SCRUB_MS = 10_000;
const TIDY_MS = 3_600_000;
const WHO_AM_I = ['/api/account', '/api/me'];
const OWN_AFFAIRS = /^\/api\/(account|sessions)\b/;

/** Guests from before the door closed can still read, register, and take or delete their data. */
function keepGuestsOut(app: App, { db }: ServerContext): void {
  app.addHook('onRequest', async (request) => {
    const { url = '' } = request.routeOptions;
    if (request.method === 'GET' || OWN_AFFAIRS.test(url)) return;
    if ((await authenticate(db, credentialsOf(request)))?.kind === 'guest') throw guestsClosed();
  });
}

/** Every page asks who its visitor is. Renewing on other calls too could overwrite the cookie of a sign-in. */
function renewCookies(app: App, { db }: ServerContext): void {
  app.addHook('preHandler', async (request, reply) => {
    if (request.method !== 'GET' || !WHO_AM_I.includes(request.routeOptions.url ?? '')) return;
    const holder = await authenticate(db, { cookie: credentialsOf(request).cookie });
    if (holder) setTokenCookie(reply, holder.token);
  });
}

/** Accounts, bot tokens and the keeping of order. */
export function serveAccounts(app: App, site: ServerContext): void {
  if (!site.socketAuth.doors.guests) keepGuestsOut(app, site);
  app.addHook('onReady', async () => void (await site.socketAuth.readBans()));
  site.socketAuth.banListeners.push(() => {
    for (const [, room] of site.host.loaded()) room.subscribers.recount();
  });
  renewCookies(app, site);
  countCodeMisses(site);
  accountRoutes(app, site);
  sessionRoutes(app, site);
  botRoutes(app, site);
  moderationRoutes(app, site);
  adminRoutes(app, site);
  site.scheduler.every(SCRUB_MS, () => scrubRooms(site));
  site.scheduler.every(TIDY_MS, () => expireUnused(site));
  site.scheduler.every(TIDY_MS, () => forgetOldTries(site));
}
