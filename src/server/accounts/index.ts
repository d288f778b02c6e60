import type { App, Site } from '../site.ts';
import { accountRoutes } from './account-routes.ts';
import { adminRoutes } from './admin-routes.ts';
import { botRoutes } from './bot-routes.ts';
import { scrubRooms } from './deletion.ts';
import { guestsClosed } from './doorman.ts';
import { expireUnused } from './expiry.ts';
import { credentialsOf, holderOf, setTokenCookie } from './identity.ts';
import { orderRoutes } from './order-routes.ts';
import { forgetOldTries } from './password-check.ts';
import { countCodeMisses } from './room-codes.ts';
import { sessionRoutes } from './session-routes.ts';

const SCRUB_MS = 10_000;
const TIDY_MS = 3_600_000;
const WHO_AM_I = ['/api/account', '/api/me'];
const OWN_AFFAIRS = /^\/api\/(account|sessions)\b/;

/** Guests from before the door closed can still read, register, and take or delete their data. */
function keepGuestsOut(app: App, { db }: Site): void {
  app.addHook('onRequest', async (request) => {
    const { url = '' } = request.routeOptions;
    if (request.method === 'GET' || OWN_AFFAIRS.test(url)) return;
    if ((await holderOf(db, credentialsOf(request)))?.kind === 'guest') throw guestsClosed();
  });
}

/** Every page asks who its visitor is. Renewing on other calls too could overwrite the cookie of a sign-in. */
function renewCookies(app: App, { db }: Site): void {
  app.addHook('preHandler', async (request, reply) => {
    if (request.method !== 'GET' || !WHO_AM_I.includes(request.routeOptions.url ?? '')) return;
    const holder = await holderOf(db, { cookie: credentialsOf(request).cookie });
    if (holder) setTokenCookie(reply, holder.token);
  });
}

/** Accounts, bot tokens and the keeping of order. */
export function serveAccounts(app: App, site: Site): void {
  if (!site.doorman.doors.guests) keepGuestsOut(app, site);
  app.addHook('onReady', async () => void (await site.doorman.readBans()));
  site.doorman.banListeners.push(() => {
    for (const [, room] of site.host.loaded()) room.audience.recount();
  });
  renewCookies(app, site);
  countCodeMisses(site);
  accountRoutes(app, site);
  sessionRoutes(app, site);
  botRoutes(app, site);
  orderRoutes(app, site);
  adminRoutes(app, site);
  site.chores.every(SCRUB_MS, () => scrubRooms(site));
  site.chores.every(TIDY_MS, () => expireUnused(site));
  site.chores.every(TIDY_MS, () => forgetOldTries(site));
}
