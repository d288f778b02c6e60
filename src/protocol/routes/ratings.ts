import * as z from 'zod';
import { pageOf, pageQuerySchema } from '../paging.ts';
import { leaderboardSchema, pastMatchSchema, profileSchema, ratingChangeSchema } from '../ratings.ts';
import { storedIdSchema } from '../text.ts';

const gameParams = z.object({ game: storedIdSchema });
const personParams = z.object({ person: storedIdSchema });
const boardQuery = pageQuerySchema.extend({ programs: z.stringbool().default(false) });

export const RATING_ROUTES = {
  'GET /api/games/:game/leaderboard': {
    summary: "A page of a game's leaderboard",
    params: gameParams,
    query: boardQuery,
    answer: leaderboardSchema,
  },
  'GET /api/games/:game/scores': {
    summary: "A page of a game's high-score board",
    params: gameParams,
    query: boardQuery.extend({ bots: z.stringbool().default(false) }),
    answer: leaderboardSchema,
  },
  'GET /api/tables/:id/ratings': {
    summary: 'How a finished match moved ratings',
    params: z.object({ id: storedIdSchema }),
    answer: z.array(ratingChangeSchema),
  },
  'GET /api/players/:person': {
    summary: "A player's ratings, statistics and latest matches",
    params: personParams,
    answer: profileSchema,
  },
  'GET /api/players/:person/matches': {
    summary: "A page of a player's finished matches",
    params: personParams,
    query: pageQuerySchema,
    answer: pageOf(pastMatchSchema),
  },
};
