import cookie from '@fastify/cookie';
import websocket from '@fastify/websocket';
import fastify, { type FastifyRequest, LogController } from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import type * as z from 'zod';
import { MAX_NESTING, nestsTooDeeply } from '../engine/json.ts';
import { nullsLeftOut, parseOrRefuse, Refused } from '../engine/refused.ts';
import { LIMITS } from '../protocol/limits.ts';
import { siteIdOf } from './auth/cookies.ts';
import { peopleRoutes } from './auth/guest-routes.ts';
import { bearerOf } from './auth/identity.ts';
import { serveAccounts } from './auth/index.ts';
import type { App, ServerContext } from './context.ts';
import { serveCopies } from './device-backups/index.ts';
import { healthRoute } from './health.ts';
import { sendProblem } from './http/problems.ts';
import { RATES } from './http/rates.ts';
import { serveHall } from './lobby/index.ts';
import { serveSlowPlay } from './notifications/index.ts';
import type { PushOptions } from './notifications/push-service.ts';
import { descriptionRoutes } from './openapi/openapi-routes.ts';
import { pageRoutes } from './pages/pages.ts';
import { serveRelay } from './relay/index.ts';
import { forkRoute } from './rooms/forks.ts';
import { roomSocketRoute } from './rooms/room-socket.ts';
import { tableRoutes } from './rooms/table-routes.ts';

/** Past this a socket is closed with status 1009. Below it, a message over its own limit is refused in words. */
const FRAME_BYTES = 2 ** 20;
const REQUEST_MS = 30_000;

/** A page of another site could otherwise use a visitor's cookie. A bearer token is never sent unasked. */
function refuseForeignOrigin({ method, headers, host }: FastifyRequest): void {
  const reads = (method === 'GET' || method === 'HEAD') && headers.upgrade === undefined;
  if (reads || headers.origin === undefined || bearerOf(headers) !== undefined) return;
  if (URL.canParse(headers.origin) && new URL(headers.origin).host === host) return;
  throw new Refused('foreignOrigin', 'This request comes from a page of another site.');
}

export interface AppOptions extends PushOptions {
  webFolder: string;
  /**
   * The proxies whose X-Forwarded headers are believed: their addresses, `true` for whoever connects directly, or
   * `false` for none. The default is a proxy on this machine.
   */
  trustProxy?: boolean | string;
}

export async function buildApp(site: ServerContext, options: AppOptions): Promise<App> {
  const { trustProxy = 'loopback' } = options;
  const app: App = fastify({
    loggerInstance: site.log,
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: LIMITS.messageBytes,
    requestTimeout: REQUEST_MS,
    trustProxy: trustProxy === true ? (_address: string, hop: number) => hop === 0 : trustProxy,
    return503OnClosing: false,
    frameworkErrors: sendProblem,
  }).withTypeProvider<ZodTypeProvider>();

  app.setValidatorCompiler<z.ZodType>(({ schema }) => (data) => {
    try {
      if (nestsTooDeeply(data)) throw new Refused('tooDeep', `A request may nest ${MAX_NESTING} levels deep.`);
      return { value: parseOrRefuse(schema, nullsLeftOut(schema, data), 'badRequest', 'The request') };
    } catch (error) {
      return { error: error as Error };
    }
  });
  // Response schemas type the handlers and document the routes; checking each answer against them would cost every call.
  app.setSerializerCompiler(() => JSON.stringify);
  app.setErrorHandler(sendProblem);

  app.decorate('siteId', await siteIdOf(site.db));
  await app.register(cookie);
  await app.register(websocket, {
    options: { maxPayload: FRAME_BYTES },
    errorHandler: (_error, socket) => socket.close(),
  });
  app.addHook('onRequest', async (request, reply) => {
    if (!request.routeOptions.url?.startsWith('/api/')) return;
    reply.header('cache-control', 'no-store');
    site.rates.spend(RATES.requestsOfAddress, request.ip);
    refuseForeignOrigin(request);
  });

  // An upgraded connection would keep its unused HTTP response, several kilobytes of it, for as long as it lasts.
  app.addHook('preHandler', async (request, reply) => {
    if (request.ws && !request.is404) reply.raw.detachSocket(request.raw.socket);
  });

  descriptionRoutes(app, site);
  await pageRoutes(app, site, options.webFolder);
  healthRoute(app, site);
  serveAccounts(app, site);
  serveHall(app, site);
  peopleRoutes(app, site);
  tableRoutes(app, site);
  serveSlowPlay(app, site, options);
  forkRoute(app, site);
  roomSocketRoute(app, site);
  serveRelay(app, site);
  serveCopies(app, site);
  return app;
}
