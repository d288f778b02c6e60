import type { App, ServerContext } from '../context.ts';
import { noteRoutes } from '../notes/note-routes.ts';
import { readContact } from './push-contact.ts';
import { pushRoutes } from './push-routes.ts';
import type { PushOptions } from './push-service.ts';
import { forgetStaleNotices, sendTurnNotices } from './turn-notices.ts';

const NOTICES_MS = 5_000;
const TIDY_MS = 3_600_000;

/** What a game over days needs from the server: private notes, and a push when it is one's turn. */
export function serveSlowPlay(app: App, site: ServerContext, given: PushOptions): void {
  const options = { ...given, pushContact: readContact(given.pushContact) };
  noteRoutes(app, site);
  pushRoutes(app, site, options);
  site.scheduler.every(NOTICES_MS, () => sendTurnNotices(site, options));
  site.scheduler.every(TIDY_MS, () => forgetStaleNotices(site));
}
