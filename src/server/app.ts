import cookie from '@fastify/cookie';
import fastify, { type FastifyRequest, LogController } from 'fastify';
import type * as z from 'zod';
import { MAX_NESTING, nestsTooDeeply } from '../engine/json.ts';
import { nullsLeftOut, parseOrRefuse, refusal } from '../engine/refused.ts';
import { msg } from '../i18n/messages.ts';
import { LIMITS } from '../protocol/limits.ts';
import { siteIdOf } from './auth/cookies.ts';
import { bearerOf } from './auth/identity.ts';
import { registerAuth } from './auth/index.ts';
import { botTokenRoutes } from './bot-tokens/bot-token-routes.ts';
import type { ServerContext } from './context.ts';
import { backupRoutes } from './device-backups/backup-routes.ts';
import { sendProblem } from './http/problems.ts';
import { RATES } from './http/rates.ts';
import type { App } from './http/routes.ts';
import { acceptUpgrades } from './http/upgrades.ts';
import { lobbyRoutes } from './lobby/lobby-routes.ts';
import { queueRoutes } from './matchmaking/queue-routes.ts';
import { adminRoutes } from './moderation/admin-routes.ts';
import { moderationRoutes } from './moderation/moderation-routes.ts';
import { healthRoute } from './monitoring/health.ts';
import { noteRoutes } from './notes/note-routes.ts';
import { registerNotifications } from './notifications/index.ts';
import type { PushOptions } from './notifications/push-service.ts';
import { openApiRoutes } from './openapi/openapi-routes.ts';
import { pageRoutes } from './pages/pages.ts';
import { preload } from './preload.ts';
import { privacyRoutes } from './privacy/privacy-routes.ts';
import { profileRoutes } from './profiles/profile-routes.ts';
import { ratingRoutes } from './ratings/rating-routes.ts';
import { relayRoutes } from './relay/relay-routes.ts';
import { registerRooms } from './rooms/index.ts';

const REQUEST_MS = 30_000;

/** A page of another site could otherwise use a visitor's cookie. A bearer token is never sent unasked. */
function refuseForeignOrigin({ method, headers, host }: FastifyRequest): void {
  const reads = (method === 'GET' || method === 'HEAD') && headers.upgrade === undefined;
  if (reads || headers.origin === undefined || bearerOf(headers) !== undefined) return;
  if (URL.canParse(headers.origin) && new URL(headers.origin).host === host) return;
  throw refusal(403, 'foreignOrigin');
}

export interface AppOptions extends PushOptions {
  webFolder: string;
  /**
   * The proxies whose X-Forwarded headers are believed: their addresses, `true` for whoever connects directly, or
   * `false` for none. The default is a proxy on this machine.
   */
  trustProxy?: boolean | string;
  /** Starts later, so that no request has to wait for a game to load. */
  preload?: boolean;
}

export async function buildApp(context: ServerContext, options: AppOptions): Promise<App> {
  const { trustProxy = 'loopback' } = options;
  const app: App = fastify({
    loggerInstance: context.log,
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: LIMITS.messageBytes,
    requestTimeout: REQUEST_MS,
    trustProxy: trustProxy === true ? (_address: string, hop: number) => hop === 0 : trustProxy,
    return503OnClosing: false,
    frameworkErrors: sendProblem,
  });

  app.setValidatorCompiler<z.ZodType>(({ schema }) => (data) => {
    try {
      if (nestsTooDeeply(data)) throw refusal(400, 'tooDeep.request', { max: MAX_NESTING });
      return { value: parseOrRefuse(schema, nullsLeftOut(schema, data), 'badRequest', msg('server.request')) };
    } catch (error) {
      return { error: error as Error };
    }
  });
  // Response schemas type the handlers and document the routes; checking each answer against them would cost every call.
  app.setSerializerCompiler(() => JSON.stringify);
  app.setErrorHandler(sendProblem);

  app.decorate('siteId', await siteIdOf(context.db));
  await app.register(cookie);
  app.addHook('onRequest', async (request, reply) => {
    if (!request.routeOptions.url?.startsWith('/api/')) return;
    reply.header('cache-control', 'no-store');
    context.rates.spend(RATES.requestsOfAddress, request.ip);
    refuseForeignOrigin(request);
  });
  acceptUpgrades(app);

  await openApiRoutes(app, context);
  await pageRoutes(app, context, options.webFolder);
  healthRoute(app, context);
  registerAuth(app, context);
  botTokenRoutes(app, context);
  privacyRoutes(app, context);
  moderationRoutes(app, context);
  adminRoutes(app, context);
  registerRooms(app, context);
  lobbyRoutes(app, context);
  queueRoutes(app, context);
  ratingRoutes(app, context);
  profileRoutes(app, context);
  noteRoutes(app, context);
  registerNotifications(app, context, options);
  relayRoutes(app, context);
  backupRoutes(app, context);
  if (options.preload) {
    await app.ready();
    await preload(app, context);
  }
  return app;
}
