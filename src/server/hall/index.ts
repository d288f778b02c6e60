import type { App, Site } from '../site.ts';
import { coalesced } from './coalesced.ts';
import { countResults } from './counting.ts';
import { serveDamagedTables } from './damaged-tables.ts';
import { mindDormancy } from './dormancy.ts';
import { mindExpiry } from './expiry.ts';
import { lobbyRoutes } from './lobby-routes.ts';
import { makeMatches } from './matchmaker.ts';
import { queueRoutes } from './queue-routes.ts';
import { ratingRoutes } from './rating-routes.ts';

const ROUND_MS = 2_000;

/** The lobby, the queues, ratings, boards and profiles. They read what tables store, and no table waits for them. */
export function serveHall(app: App, site: Site): void {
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
  site.chores.every(ROUND_MS, match);
  site.chores.every(ROUND_MS, () => countResults(site.db));
}
