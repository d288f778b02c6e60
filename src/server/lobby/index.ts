import type { App, ServerContext } from '../context.ts';
import { makeMatches } from '../matchmaking/matchmaker.ts';
import { queueRoutes } from '../matchmaking/queue-routes.ts';
import { countResults } from '../ratings/counting.ts';
import { ratingRoutes } from '../ratings/rating-routes.ts';
import { coalesced } from './coalesced.ts';
import { serveDamagedTables } from './damaged-tables.ts';
import { mindDormancy } from './dormancy.ts';
import { mindExpiry } from './expiry.ts';
import { lobbyRoutes } from './lobby-routes.ts';

const ROUND_MS = 2_000;

/** The lobby, the queues, ratings, boards and profiles. They read what tables store, and no table waits for them. */
export function serveHall(app: App, site: ServerContext): void {
  const match = coalesced(
    () => makeMatches(site),
    (err) => site.log.error({ err }, 'a queue could not be served'),
  );
  lobbyRoutes(app, site);
  queueRoutes(app, site, match);
  ratingRoutes(app, site);
  serveDamagedTables(app, site);
  mindDormancy(site);
  mindExpiry(site);
  site.scheduler.every(ROUND_MS, match);
  site.scheduler.every(ROUND_MS, () => countResults(site.db));
}
