import type { AddressInfo } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import type { FastifyBaseLogger } from 'fastify';
import { randomHex } from '../engine/proof.ts';
import { Refused, refusal } from '../engine/refused.ts';
import type { SignupPolicy } from '../protocol/accounts.ts';
import { Host } from '../room/host.ts';
import { StorageFailed } from '../room/log/guarded-store.ts';
import type { Clock } from '../room/services.ts';
import { type AppOptions, buildApp } from './app.ts';
import { SocketAuth } from './auth/socket-auth.ts';
import { Bus } from './cluster/bus.ts';
import { RoomSync } from './cluster/room-sync.ts';
import type { ServerContext } from './context.ts';
import type { BotRunner } from './games/bot-pool.ts';
import type { Library } from './games/library.ts';
import { type Addresses, addressesOf } from './http/address.ts';
import { loadLanguages } from './http/language.ts';
import { RateLimits } from './http/rates.ts';
import { Sockets } from './http/sockets.ts';
import { Scheduler } from './jobs/scheduler.ts';
import { BEAT_MS, SiteClock } from './jobs/site-clock.ts';
import { steadyClock } from './jobs/steady-clock.ts';
import { scheduleErasing } from './privacy/erase.ts';
import { LogStore } from './storage/log-store.ts';
import { openDatabase, type StoragePlace } from './storage/open.ts';

/** How long a server that is stopping waits for a database that does not answer. */
const STOP_MS = 3_000;

export interface ServeOptions extends StoragePlace, AppOptions {
  port: number;
  host: string;
  redisUrl?: string;
  metrics?: { port: number; host: string };
  library: Library;
  bots: BotRunner;
  rateLimits: boolean;
  /** Registration and guests are allowed unless this says otherwise. */
  doors?: Partial<SignupPolicy>;
  log: FastifyBaseLogger;
  /** For tests that control the time. */
  wallClock?: Clock;
}

export interface RunningServer extends Addresses {
  context: ServerContext;
  metricsPort?: number;
  /** Finishes what is under way, tells the pages to reconnect, and closes. */
  close(): Promise<void>;
}

/** Each part is closed before those that it depends on, however far the start got. */
type Closers = (() => unknown)[];

async function listening<Value>(
  flag: string,
  { port, host }: { port: number; host: string },
  listen: Promise<Value>,
): Promise<Value> {
  try {
    return await listen;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE')
      throw new Refused('portBusy', `Port ${port} is already in use; choose another with --${flag}port.`);
    if (code === 'EACCES')
      throw new Refused('portBarred', `This user may not listen on port ${port}; choose another with --${flag}port.`);
    if (syscall)
      throw new Refused('badHost', `This machine has no address "${host}"; choose another with --${flag}host.`);
    throw error;
  }
}

async function openBus({ redisUrl, databaseUrl, log }: ServeOptions, report: (error: unknown) => void): Promise<Bus> {
  if (redisUrl === undefined) return new Bus(report);
  if (databaseUrl === undefined)
    throw new Refused('redisAlone', 'Redis serves several nodes, which need --database too.');
  const { redisLink } = await import('./cluster/redis-link.ts');
  return new Bus(report, (deliver) => redisLink(redisUrl, log, deliver));
}

async function createContext(options: ServeOptions, closers: Closers, signal: AbortSignal): Promise<ServerContext> {
  const { library, bots, log, wallClock = steadyClock } = options;
  const report = (error: unknown, where = {}): void => {
    // The store has reported the cause already.
    if (!(error instanceof StorageFailed)) log.error({ err: error, ...where }, 'something failed');
  };
  const alone = options.databaseUrl === undefined;

  const bus = await openBus(options, report);
  closers.push(() => bus.close());
  const db = await openDatabase(options, { alone: true, signal });
  closers.push(() => db.destroy());
  const clock = await SiteClock.start(db, wallClock, { alone });
  const store = new LogStore(db, !alone);
  const host = new Host({
    kind: 'server',
    store,
    clock,
    game: (id) => library.game(id),
    think: bots.think,
    entropy: randomHex,
    report,
    stored(code, appends) {
      sync?.stored(code);
      for (const listener of context.storedListeners) listener(code, appends);
    },
    isBanned: (person) => context.socketAuth.banned.has(person),
    presenceChanged: (code, people) => sync?.presenceChanged(code, people),
    peopleElsewhere: (code) => sync?.peopleElsewhere(code) ?? [],
  });
  const scheduler = new Scheduler(wallClock, report);
  closers.push(
    () => clock.beat().catch(report),
    () => store.drain(),
    () => host.close(),
    () => scheduler.stop(),
  );

  const rates = new RateLimits(options.rateLimits);
  const sockets = new Sockets({ scheduler, rates });
  const doors = { registration: true, guests: true, ...options.doors };
  const context: ServerContext = {
    db,
    host,
    library,
    clock,
    scheduler,
    rates,
    sockets,
    socketAuth: new SocketAuth({ db, bus, scheduler }, doors),
    bus,
    storedListeners: [],
    log,
  };
  const sync: RoomSync | null = alone ? null : new RoomSync(context);
  scheduler.every(BEAT_MS, () => clock.beat());
  closers.push(await scheduleErasing(context));
  return context;
}

/** Starts a site. What an operator can fix, such as a busy port, is thrown as `Refused`. */
export async function serve(options: ServeOptions): Promise<RunningServer> {
  // A game's views mostly die young. V8 would otherwise see some survive, and put all later ones in its old generation.
  setFlagsFromString('--no-allocation-site-pretenuring');
  const closers: Closers = [() => options.bots.close()];
  const waiting = new AbortController();
  const close = async (): Promise<void> => {
    const giveUp = setTimeout(() => waiting.abort(), STOP_MS);
    for (const closer of closers.splice(0).reverse()) await closer();
    clearTimeout(giveUp);
  };
  try {
    await loadLanguages();
    const context = await createContext(options, closers, waiting.signal);
    const app = await buildApp(context, options);
    closers.push(() => {
      context.sockets.dismissAll(refusal(503, 'shuttingDown.server'));
      context.sockets.terminateAll();
      return app.close();
    });
    await listening('', options, app.listen({ port: options.port, host: options.host }));

    const address = options.metrics;
    const metrics =
      address &&
      (await listening('metrics-', address, (await import('./monitoring/metrics.ts')).serveMetrics(context, address)));
    closers.push(() => metrics?.close());
    return { ...addressesOf(app.server.address() as AddressInfo), metricsPort: metrics?.port, context, close };
  } catch (error) {
    await close();
    throw error;
  }
}
