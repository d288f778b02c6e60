import type { Clock } from '../../room/services.ts';
import type { RateLimits } from '../http/rates.ts';
import type { Scheduler } from '../jobs/scheduler.ts';
import type { Database } from '../storage/schema.ts';
import type { SocketAuth } from './socket-auth.ts';

/** The parts of a running server that signing in needs. */
export interface AuthContext {
  db: Database;
  /** The site's time, which stands still while no server runs. */
  clock: Clock;
  scheduler: Scheduler;
  rates: RateLimits;
  socketAuth: SocketAuth;
}
