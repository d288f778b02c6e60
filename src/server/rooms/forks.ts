import { parseSteps } from '../../engine/match-file.ts';
import { nextTurn, runInSlices } from '../../engine/steps.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { forkSteps } from '../../room/fork.ts';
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
      // Parsing the body and checking it are each a slice of their own.
      preValidation: async () => void (await nextTurn()),
    },
    async (request) => {
      const { match, at, ...settings } = request.body;
      await nextTurn();
      const file = await runInSlices(parseSteps(match));
      const game = await library.game(file.game);
      const fork = await runInSlices(forkSteps(game, file, at ?? file.actions.length));
      return host.open(await requirePerson(db, request), { ...settings, ...fork });
    },
  );
}
