import { parseMatchFile } from '../../engine/match-file.ts';
import { withOwnLimits } from '../../engine/refused.ts';
import { newForkSchema, openedTableSchema } from '../../protocol/http.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { roomForFork } from '../../room/fork.ts';
import { requireCaller } from '../auth/identity.ts';
import type { App, ServerContext } from '../context.ts';
import { RATES } from '../http/rates.ts';

/** The caller brings the match file, and only a finished table gives one out: so no running match can be forked. */
export function forkRoute(app: App, { db, host, rates, library }: ServerContext): void {
  app.post(
    '/api/forks',
    {
      bodyLimit: LIMITS.fork.bytes,
      schema: {
        summary: 'Open a table that goes on from a position of a match file',
        // `parseMatchFile` bounds the match.
        body: withOwnLimits(newForkSchema),
        response: { 200: openedTableSchema },
      },
      // Before the body is read, since it may be large.
      onRequest: async (request) => {
        const person = await requireCaller(db, request);
        rates.spend(RATES.forksOfPerson, person.id);
        rates.spend(RATES.forksOfAddress, request.ip);
      },
    },
    async (request) => {
      const { match, at, ...settings } = request.body;
      const file = parseMatchFile(match);
      const game = await library.game(file.game);
      return host.open(await requireCaller(db, request), {
        ...settings,
        ...roomForFork(game, file, at ?? file.actions.length),
      });
    },
  );
}
