import type { FastifyBaseLogger } from 'fastify';
import type { Host } from '../room/host.ts';
import type { Append } from '../room/services.ts';
import type { AuthContext } from './auth/context.ts';
import type { Bus } from './cluster/bus.ts';
import type { Library } from './games/library.ts';
import type { Sockets } from './http/sockets.ts';

/** The parts of a running server, which its routes and jobs share. */
export interface ServerContext extends AuthContext {
  host: Host;
  library: Library;
  sockets: Sockets;
  bus: Bus;
  /** Called after this node has stored something for a room. They must be quick, and must not throw. */
  storedListeners: ((room: string, appends: readonly Append[]) => void)[];
  log: FastifyBaseLogger;
}
