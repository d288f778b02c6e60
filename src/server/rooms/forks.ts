import { parseMatchFile } from '../../engine/match-file.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { roomForFork } from '../../room/fork.ts';
import { requirePerson } from '../auth/identity.ts';
import type { ServerContext } from '../context.ts';
import { RATES } from '../http/rates.ts';
import { type App, route } from '../http/routes.ts';

/** The caller brings the match file, and only a finished table gives one out: so no running match can be forked. */
export function forkRoute(app: App, { db, host, rates, library }: ServerContext): void {
  route(
    app,
    'POST /api/forks',
    {
      bodyLimit: LIMITS.fork.bytes,
      // Before the body is read, since it may be large.
      onRequest: async (request) => {
        const person = await requirePerson(db, request);
        rates.spend(RATES.forksOfPerson, person.id);
        rates.spend(RATES.forksOfAddress, request.ip);
      },
    },
    async (request) => {
      const { match, at, ...settings } = request.body;
      const file = parseMatchFile(match);
      const game = await library.game(file.game);
      return host.open(await requirePerson(db, request), {
        ...settings,
        ...roomForFork(game, file, at ?? file.actions.length),
      });
    },
  );
}
