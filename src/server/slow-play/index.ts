import type { App, Site } from '../site.ts';
import { noteRoutes } from './note-routes.ts';
import { readContact } from './push-contact.ts';
import { pushRoutes } from './push-routes.ts';
import type { PushOptions } from './push-service.ts';
import { forgetStaleNotices, sendTurnNotices } from './turn-notices.ts';

const NOTICES_MS = 5_000;
const TIDY_MS = 3_600_000;

/** What a game over days needs from the server: private notes, and a push when it is one's turn. */
export function serveSlowPlay(app: App, site: Site, given: PushOptions): void {
  const options = { ...given, pushContact: readContact(given.pushContact) };
  noteRoutes(app, site);
  pushRoutes(app, site, options);
  site.chores.every(NOTICES_MS, () => sendTurnNotices(site, options));
  site.chores.every(TIDY_MS, () => forgetStaleNotices(site));
}
