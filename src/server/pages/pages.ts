import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import helmet from '@fastify/helmet';
import fastifyStatic from '@fastify/static';
import { refusal } from '../../engine/refused.ts';
import type { ServerContext } from '../context.ts';
import { addressesOf } from '../http/address.ts';
import { languageOf } from '../http/language.ts';
import { type App, route } from '../http/routes.ts';

const FRONT_PAGE = /^\/(index\.html)?(\?|$)/;
const NOT_A_PAGE = /^\/(api|assets)\/|^[^?]*\.\w+(\?|$)|^\/metrics/;
const LOOPBACK_HOST = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** The import map must be inline, so the policy names it by its hash. */
function inlineScriptHashes(html: string): string[] {
  const scripts = html.matchAll(/<script(?![^>]*\bsrc=)[^>]*>([\s\S]*?)<\/script>/g);
  return [...scripts].map(([, code]) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`);
}

/** Changes with the page, which names its files by their hashes, and with any game's code. Nodes of one release agree. */
async function buildOf(html: string, { entries }: ServerContext['library']): Promise<string> {
  const hash = createHash('sha256').update(html);
  for (const { folder } of entries)
    for (const file of ['rules.js', 'ui.js', 'ui.css', 'locales/en.json'])
      hash.update(await readFile(join(folder, file)).catch(() => ''));
  return hash.digest('hex').slice(0, 16);
}

/** The built web app, each game's files, and the headers that keep a page to this host. */
export async function pageRoutes(app: App, { library }: ServerContext, webFolder: string): Promise<void> {
  const html = await readFile(join(webFolder, 'index.html'), 'utf8').catch(() => null);
  // An open page compares its own build with the header, and so notices an upgrade.
  const build = await buildOf(html ?? '', library);
  const page = html?.replace('</head>', `<meta name="turnhall-build" content="${build}"></head>`);
  await app.register(helmet, {
    // The site must work over plain HTTP on a home network. A TLS proxy in front can add HSTS.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    contentSecurityPolicy: {
      directives: {
        upgradeInsecureRequests: null,
        scriptSrc: ["'self'", ...inlineScriptHashes(html ?? '')],
        styleSrc: ["'self'", "'unsafe-inline'"],
        fontSrc: ["'self'", 'data:'],
      },
    },
  });

  await app.register(fastifyStatic, {
    root: join(webFolder, 'assets'),
    prefix: '/assets/',
    preCompressed: true,
    immutable: true,
    maxAge: '1y',
  });
  await app.register(fastifyStatic, {
    root: webFolder,
    preCompressed: true,
    decorateReply: false,
    index: false,
    allowedPath: (path) => !FRONT_PAGE.test(path),
  });
  for (const { manifest, folder } of library.entries) {
    await app.register(fastifyStatic, {
      root: folder,
      prefix: `/games/${manifest.id}/`,
      preCompressed: true,
      decorateReply: false,
    });
  }
  route(app, 'GET /games/index.json', async (request, reply) => {
    reply.header('vary', 'accept-language');
    return library.manifestsIn(languageOf(request));
  });

  route(app, 'GET /api/site', async (request) => ({
    // Only a page at localhost needs it, and a public site's visitors have no business with its inner address.
    address: LOOPBACK_HOST.test(request.hostname) ? addressesOf(app.server.address() as AddressInfo).network : null,
  }));

  app.setNotFoundHandler(async (request, reply) => {
    const isPage =
      ['GET', 'HEAD'].includes(request.method) && (FRONT_PAGE.test(request.url) || !NOT_A_PAGE.test(request.url));
    if (!isPage || page === undefined) throw refusal(404, 'noSuchRoute');
    return reply.type('text/html').headers({ 'cache-control': 'no-cache', 'turnhall-build': build }).send(page);
  });
}
