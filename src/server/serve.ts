import type { AddressInfo } from 'node:net';
import type { FastifyBaseLogger } from 'fastify';
import { randomHex } from '../engine/proof.ts';
import { Refused } from '../engine/refused.ts';
import { Host } from '../table/host.ts';
import { type Clock, systemClock } from '../table/services.ts';
import { type Addresses, addressesOf } from './address.ts';
import { buildApp } from './app.ts';
import { Chores } from './chores.ts';
import { wakeDueTables } from './due-tables.ts';
import type { BotRunner } from './games/bot-pool.ts';
import type { Library } from './games/library.ts';
import { RateLimits } from './rates.ts';
import type { App, Site } from './site.ts';
import { BEAT_MS, SiteClock } from './site-clock.ts';
import { Sockets } from './sockets.ts';
import { LogStore } from './storage/log-store.ts';
import { migrate } from './storage/migrations.ts';
import { openSqlite } from './storage/sqlite.ts';

const POLL_MS = 1_000;
const SWEEP_MS = 10_000;

export interface ServeOptions {
  port: number;
  host: string;
  dataFolder: string;
  webFolder: string;
  library: Library;
  bots: BotRunner;
  rateLimits: boolean;
  trustProxy?: boolean;
  log: FastifyBaseLogger;
  /** For tests that control the time. */
  wallClock?: Clock;
}

export interface RunningServer extends Addresses {
  site: Site;
  /** Finishes what is under way, tells the pages to reconnect, and closes. */
  close(): Promise<void>;
}

async function listen(app: App, { port, host }: ServeOptions): Promise<void> {
  try {
    await app.listen({ port, host });
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE')
      throw new Refused(
        'portBusy',
        `Port ${port} is already in use; choose another with --port.`,
      );
    if (code === 'EACCES')
      throw new Refused(
        'portBarred',
        `This user may not listen on port ${port}; choose another with --port.`,
      );
    if (syscall)
      throw new Refused(
        'badHost',
        `This machine has no address "${host}" to listen on; choose another with --host.`,
      );
    throw error;
  }
}

/** Starts a site. What an operator can mend, such as a busy port, is thrown as `Refused`. */
export async function serve(options: ServeOptions): Promise<RunningServer> {
  const { library, bots, log, wallClock = systemClock } = options;
  const report = (error: unknown, where = {}): void =>
    log.error({ err: error, ...where }, 'something failed');
  // Each part is closed before those that it stands on, however far the start got.
  const closers: (() => unknown)[] = [() => bots.close()];
  const close = async (): Promise<void> => {
    for (const closer of closers.splice(0).reverse()) await closer();
  };

  try {
    const db = openSqlite(options.dataFolder, { alone: true });
    closers.push(() => db.destroy());
    await migrate(db);
    const clock = await SiteClock.start(db, wallClock, { alone: true });
    const store = new LogStore(db, false);
    const host = new Host({
      kind: 'server',
      store,
      clock,
      game: (id) => library.game(id),
      think: (request) => bots.think(request),
      entropy: randomHex,
      report,
    });
    closers.push(
      () => clock.beat().catch(report),
      () => store.drain(),
      () => host.close(),
    );

    const chores = new Chores(wallClock, report);
    const rates = new RateLimits(options.rateLimits);
    const sockets = new Sockets({ chores, rates });
    const site: Site = {
      db,
      host,
      library,
      clock,
      chores,
      rates,
      sockets,
      log,
    };
    closers.push(() => chores.stop());
    chores.every(BEAT_MS, () => clock.beat());
    chores.every(POLL_MS, () => wakeDueTables(site));
    chores.every(SWEEP_MS, () => host.sweep());

    const app = await buildApp(site, options);
    closers.push(() => {
      sockets.dismissAll(
        new Refused(
          'shuttingDown',
          'The server is restarting. Your game is safe.',
        ),
      );
      sockets.terminateAll();
      return app.close();
    });
    await listen(app, options);
    return { ...addressesOf(app.server.address() as AddressInfo), site, close };
  } catch (error) {
    await close();
    throw error;
  }
}
