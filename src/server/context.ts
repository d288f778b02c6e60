import type {
  FastifyBaseLogger,
  FastifyInstance,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import type { Host } from '../room/host.ts';
import type { Append, Clock } from '../room/services.ts';
import type { SocketAuth } from './auth/socket-auth.ts';
import type { Bus } from './cluster/bus.ts';
import type { Library } from './games/library.ts';
import type { RateLimits } from './http/rates.ts';
import type { Sockets } from './http/sockets.ts';
import type { Scheduler } from './jobs/scheduler.ts';
import type { Database } from './storage/schema.ts';

/** The parts of a running server, which its routes and chores share. */
export interface ServerContext {
  db: Database;
  host: Host;
  library: Library;
  /** The site's time, which stands still while no server runs. */
  clock: Clock;
  scheduler: Scheduler;
  rates: RateLimits;
  sockets: Sockets;
  socketAuth: SocketAuth;
  bus: Bus;
  /** Called after this node has stored something for a room. They must be quick, and must not throw. */
  storedListeners: ((room: string, appends: readonly Append[]) => void)[];
  log: FastifyBaseLogger;
}

export type App = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;
