import { resolve } from 'node:path';
import { pino } from 'pino';
import { renderUnicodeCompact } from 'uqr';
import { botPool } from '../server/games/bot-pool.ts';
import { type RunningServer, serve as startServer } from '../server/serve.ts';
import { BOT_WORKER, installedGames, WEB_FOLDER } from './installation.ts';
import { EXIT, print } from './output.ts';

export interface ServeFlags {
  port: number;
  host: string;
  data: string;
  rateLimit: 'on' | 'off';
  trustProxy?: boolean;
  json?: boolean;
}

function welcome(
  { local, network }: RunningServer,
  dataFolder: string,
): string {
  const qrCode = renderUnicodeCompact(network ?? local, { border: 2 }).replace(
    /^/gm,
    '  ',
  );
  return [
    '',
    '  Turnhall is open.',
    '',
    `  On this machine:  ${local}`,
    `  On your network:  ${network ?? 'not reachable from other devices'}`,
    `  Data folder:      ${dataFolder}`,
    '',
    qrCode,
    '',
    '  Press Ctrl+C to stop. Games in progress are kept.',
  ].join('\n');
}

export async function serve(flags: ServeFlags): Promise<number> {
  const library = await installedGames();
  const dataFolder = resolve(flags.data);
  const stopAsked = new Promise((stop) =>
    process.once('SIGINT', stop).once('SIGTERM', stop),
  );
  const server = await startServer({
    port: flags.port,
    host: flags.host,
    dataFolder,
    webFolder: WEB_FOLDER,
    library,
    bots: botPool(BOT_WORKER, library),
    rateLimits: flags.rateLimit === 'on',
    trustProxy: flags.trustProxy,
    log: pino({ level: 'warn' }, process.stderr),
  });
  print(
    flags.json,
    { url: server.local, network: server.network, data: dataFolder },
    () => welcome(server, dataFolder),
  );
  await stopAsked;
  await server.close();
  return EXIT.fine;
}
