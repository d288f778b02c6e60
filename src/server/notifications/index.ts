import type { ServerContext } from '../context.ts';
import type { App } from '../http/routes.ts';
import { readContact } from './push-contact.ts';
import { pushRoutes } from './push-routes.ts';
import type { PushOptions } from './push-service.ts';
import { forgetStaleNotices, sendTurnNotices } from './turn-notices.ts';

const NOTICES_MS = 5_000;
const CLEANUP_MS = 3_600_000;

/** Web Push, which tells an absent player that it is their turn. */
export function registerNotifications(app: App, context: ServerContext, given: PushOptions): void {
  const options = { ...given, pushContact: readContact(given.pushContact) };
  pushRoutes(app, context, options);
  context.scheduler.every(NOTICES_MS, () => sendTurnNotices(context, options));
  context.scheduler.every(CLEANUP_MS, () => forgetStaleNotices(context));
}
