import { userIdOf } from '../auth/identity.ts';
import type { ServerContext } from '../context.ts';
import { type App, route } from '../http/routes.ts';
import { historyOf, profileOf } from './profiles.ts';

export function profileRoutes(app: App, { db }: ServerContext): void {
  route(app, 'GET /api/players/:person', async (request) =>
    profileOf(db, request.params.person, await userIdOf(db, request)),
  );
  route(app, 'GET /api/players/:person/matches', async (request) =>
    historyOf(db, request.params.person, { ...request.query, caller: await userIdOf(db, request) }),
  );
}
