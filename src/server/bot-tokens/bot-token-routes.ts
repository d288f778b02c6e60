import type { FastifyRequest } from 'fastify';
import { refusal } from '../../engine/refused.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { issueToken, requireAccount, revokeTokensOf } from '../auth/identity.ts';
import { createProgram, noSuchUser, personOf, programsOf, type User } from '../auth/users.ts';
import type { ServerContext } from '../context.ts';
import { RATES } from '../http/rates.ts';
import { type App, route } from '../http/routes.ts';
import { deleteUser } from '../privacy/deletion.ts';

/** An account's outside programs. Each is a user of its own, so its token opens nothing of the account's. */
export function botTokenRoutes(app: App, context: ServerContext): void {
  const { db, rates, socketAuth } = context;

  async function ownBot(request: FastifyRequest<{ Params: { bot: string } }>): Promise<User> {
    const bots = await programsOf(db, (await requireAccount(db, request)).id);
    const bot = bots.find(({ id }) => id === request.params.bot);
    if (!bot) throw noSuchUser();
    if (bot.ban !== null) throw refusal(403, 'banned.bot', { reason: bot.ban });
    return bot;
  }

  route(app, 'GET /api/account/bots', async (request) => {
    const { id } = await requireAccount(db, request);
    return (await programsOf(db, id)).map(personOf);
  });

  route(app, 'POST /api/account/bots', async (request) => {
    const { id } = await requireAccount(db, request);
    rates.spend(RATES.accountsOfAddress, request.ip);
    if ((await programsOf(db, id)).length >= LIMITS.botsOfAccount)
      throw refusal(422, 'tooManyBots', { max: LIMITS.botsOfAccount });
    const person = await createProgram(db, request.body.name, id);
    return { token: await issueToken(db, person), person };
  });

  route(app, 'POST /api/account/bots/:bot/token', async (request) => {
    const bot = await ownBot(request);
    const token = await issueToken(db, bot);
    await revokeTokensOf(db, bot.id, token);
    await socketAuth.recheck(bot.id);
    return { token, person: personOf(bot) };
  });

  route(app, 'DELETE /api/account/bots/:bot', async (request) => {
    await deleteUser(context, (await ownBot(request)).id);
  });
}
