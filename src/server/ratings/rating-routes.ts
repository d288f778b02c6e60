import { refusal } from '../../engine/refused.ts';
import { noSuchTable } from '../../room/log/table.ts';
import { userIdOf } from '../auth/identity.ts';
import type { ServerContext } from '../context.ts';
import { type App, route } from '../http/routes.ts';
import { countResults } from './counting.ts';
import { ratingEntries, readBoard, scoreEntries } from './leaderboards.ts';
import { ratingChanges } from './rating-changes.ts';

const COUNT_MS = 2_000;

export function ratingRoutes(app: App, { db, library, scheduler }: ServerContext): void {
  scheduler.every(COUNT_MS, () => countResults(db));

  route(app, 'GET /api/games/:game/leaderboard', async (request) => {
    const { id } = library.entry(request.params.game).manifest;
    return readBoard(db, ratingEntries(db, id), { ...request.query, caller: await userIdOf(db, request) });
  });

  route(app, 'GET /api/games/:game/scores', async (request) => {
    const { id, name, points } = library.entry(request.params.game).manifest;
    if (!points) throw refusal(404, 'noSuchBoard', { game: name });
    return readBoard(db, scoreEntries(db, id, request.query.bots), {
      ...request.query,
      caller: await userIdOf(db, request),
    });
  });

  route(app, 'GET /api/tables/:id/ratings', async ({ params: { id } }) => {
    const table = await db.selectFrom('tables').select(['status', 'counted']).where('id', '=', id).executeTakeFirst();
    if (!table) throw noSuchTable();
    if (table.status !== 'finished') throw refusal(403, 'matchRunning.ratings');
    if (!table.counted) await countResults(db);
    return ratingChanges(db, id);
  });
}
