import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import { Refused } from '../../engine/refused.ts';
import { pageOf } from '../../protocol/paging.ts';
import { leaderboardSchema, pastMatchSchema, profileSchema, ratingChangeSchema } from '../../protocol/ratings.ts';
import { storedIdSchema } from '../../protocol/text.ts';
import { noSuchTable } from '../../room/log/table.ts';
import { credentialsOf, identify } from '../auth/identity.ts';
import type { App, ServerContext } from '../context.ts';
import { cursorSchema } from '../http/paging.ts';
import { historyOf, profileOf, ratingChanges } from '../profiles/profiles.ts';
import { countResults } from './counting.ts';
import { ratingEntries, readBoard, scoreEntries } from './leaderboards.ts';

const ofGame = z.object({ game: storedIdSchema });
const ofPerson = z.object({ person: storedIdSchema });
const boardQuery = z.object({ programs: z.stringbool().default(false), after: cursorSchema });

export function ratingRoutes(app: App, { db, library }: ServerContext): void {
  const callerOf = async (request: FastifyRequest): Promise<string | undefined> =>
    (await identify(db, credentialsOf(request)))?.id;

  app.get(
    '/api/games/:game/leaderboard',
    {
      schema: {
        summary: "A page of a game's leaderboard",
        params: ofGame,
        querystring: boardQuery,
        response: { 200: leaderboardSchema },
      },
    },
    async (request) => {
      const { id } = library.entry(request.params.game).manifest;
      return readBoard(db, ratingEntries(db, id), { ...request.query, caller: await callerOf(request) });
    },
  );

  app.get(
    '/api/games/:game/scores',
    {
      schema: {
        summary: "A page of a game's high-score board",
        params: ofGame,
        querystring: boardQuery.extend({ bots: z.stringbool().default(false) }),
        response: { 200: leaderboardSchema },
      },
    },
    async (request) => {
      const { id, name, points } = library.entry(request.params.game).manifest;
      if (!points) throw new Refused('noSuchBoard', `${name} has no high-score board.`);
      return readBoard(db, scoreEntries(db, id, request.query.bots), {
        ...request.query,
        caller: await callerOf(request),
      });
    },
  );

  app.get(
    '/api/players/:person',
    {
      schema: {
        summary: "A player's ratings, statistics and latest matches",
        params: ofPerson,
        response: { 200: profileSchema },
      },
    },
    async (request) => profileOf(db, request.params.person, await callerOf(request)),
  );

  app.get(
    '/api/players/:person/matches',
    {
      schema: {
        summary: "A page of a player's finished matches",
        params: ofPerson,
        querystring: z.object({ after: cursorSchema }),
        response: { 200: pageOf(pastMatchSchema) },
      },
    },
    async (request) => historyOf(db, request.params.person, { ...request.query, caller: await callerOf(request) }),
  );

  app.get(
    '/api/tables/:id/ratings',
    {
      schema: {
        summary: 'How a finished match moved ratings',
        params: z.object({ id: storedIdSchema }),
        response: { 200: z.array(ratingChangeSchema) },
      },
    },
    async ({ params: { id } }) => {
      const table = await db.selectFrom('tables').select(['status', 'counted']).where('id', '=', id).executeTakeFirst();
      if (!table) throw noSuchTable();
      if (table.status !== 'finished') throw new Refused('matchRunning', 'The match is not over yet.');
      if (!table.counted) await countResults(db);
      return ratingChanges(db, id);
    },
  );
}
