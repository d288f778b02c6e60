import { renderUnicodeCompact } from 'uqr';
import { botPool } from '../server/games/bot-pool.ts';
import type { Library } from '../server/games/library.ts';
import { createLogger } from '../server/monitoring/logger.ts';
import { type RunningServer, serve as startServer } from '../server/serve.ts';
import { BOT_WORKER, type GameFlags, installedGames, WEB_FOLDER } from './installation.ts';
import { EXIT, print } from './output.ts';
import { describePlace, type StorageFlags, storagePlace } from './storage-flags.ts';

export interface ServeFlags extends StorageFlags, GameFlags {
  port: number;
  host: string;
  redis?: string;
  pushOrigins?: string[];
  pushContact?: string;
  metricsPort?: number;
  metricsHost: string;
  logLevel: string;
  rateLimit: 'on' | 'off';
  registration: 'open' | 'closed';
  guests: 'open' | 'closed';
  trustProxy?: boolean | string;
  json?: boolean;
}

function welcome({ local, network }: RunningServer, data: string): string {
  const qrCode = renderUnicodeCompact(network ?? local, { border: 2 }).replace(/^/gm, '  ');
  return [
    '',
    '  Turnhall is open.',
    '',
    `  On this machine:  ${local}`,
    `  On your network:  ${network ?? 'not reachable from other devices'}`,
    `  Data is kept in:  ${data}`,
    '',
    qrCode,
    '',
    '  Press Ctrl+C to stop. Games in progress are kept.',
  ].join('\n');
}

export function startSite(
  flags: ServeFlags,
  library: Library,
  webFolder: string,
  preload = false,
): Promise<RunningServer> {
  const log = createLogger(flags.logLevel, process.stderr);
  return startServer({
    port: flags.port,
    host: flags.host,
    ...storagePlace(flags),
    redisUrl: flags.redis || undefined,
    metrics: flags.metricsPort === undefined ? undefined : { port: flags.metricsPort, host: flags.metricsHost },
    webFolder,
    library,
    preload,
    bots: botPool(BOT_WORKER, library, (error) => log.error({ err: error }, "a bot's worker failed")),
    doors: { registration: flags.registration === 'open', guests: flags.guests === 'open' },
    rateLimits: flags.rateLimit === 'on',
    trustProxy: flags.trustProxy,
    pushOrigins: flags.pushOrigins,
    pushContact: flags.pushContact,
    log,
  });
}

export async function serve(flags: ServeFlags): Promise<number> {
  const library = await installedGames(flags, { withUi: true });
  const data = describePlace(storagePlace(flags));
  const stopAsked = new Promise((stop) => process.once('SIGINT', stop).once('SIGTERM', stop));
  const server = await startSite(flags, library, WEB_FOLDER, true);
  print(flags.json, { url: server.local, network: server.network, data, metricsPort: server.metricsPort }, () =>
    welcome(server, data),
  );
  await stopAsked;
  await server.close();
  return EXIT.fine;
}
