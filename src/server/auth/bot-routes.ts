import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import { Refused } from '../../engine/refused.ts';
import { doneSchema } from '../../protocol/accounts.ts';
import { signedInSchema } from '../../protocol/http.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { personSchema } from '../../protocol/scene.ts';
import { nameSchema } from '../../protocol/text.ts';
import type { App, ServerContext } from '../context.ts';
import { RATES } from '../http/rates.ts';
import { deleteUser } from '../privacy/deletion.ts';
import { issueToken, requireAccount, revokeTokensOf } from './identity.ts';
import { createProgram, noSuchUser, personOf, programsOf, type User } from './users.ts';

const params = z.object({ bot: z.string() });

/** An account's outside programs. Each is a user of its own, so its token opens nothing of the account's. */
export function botRoutes(app: App, site: ServerContext): void {
  const { db, rates, socketAuth } = site;

  async function ownBot(request: FastifyRequest<{ Params: { bot: string } }>): Promise<User> {
    const bots = await programsOf(db, (await requireAccount(db, request)).id);
    const bot = bots.find(({ id }) => id === request.params.bot);
    if (!bot) throw noSuchUser();
    if (bot.ban !== null) throw new Refused('banned', `This bot is banned: ${bot.ban}`);
    return bot;
  }

  app.get(
    '/api/account/bots',
    { schema: { summary: "The caller's bots", response: { 200: z.array(personSchema) } } },
    async (request) => {
      const { id } = await requireAccount(db, request);
      return (await programsOf(db, id)).map(personOf);
    },
  );

  app.post(
    '/api/account/bots',
    {
      schema: {
        summary: 'Make a bot and its token, which is shown only now',
        body: z.object({ name: nameSchema }),
        response: { 200: signedInSchema },
      },
    },
    async (request) => {
      const { id } = await requireAccount(db, request);
      rates.spend(RATES.accountsOfAddress, request.ip);
      if ((await programsOf(db, id)).length >= LIMITS.botsOfAccount)
        throw new Refused('tooManyBots', `An account may have ${LIMITS.botsOfAccount} bots. Delete one first.`);
      const person = await createProgram(db, request.body.name, id);
      return { token: await issueToken(db, person), person };
    },
  );

  app.post(
    '/api/account/bots/:bot/token',
    { schema: { summary: "Replace a bot's token", params, response: { 200: signedInSchema } } },
    async (request) => {
      const bot = await ownBot(request);
      const token = await issueToken(db, bot);
      await revokeTokensOf(db, bot.id, token);
      await socketAuth.review(bot.id);
      return { token, person: personOf(bot) };
    },
  );

  app.delete(
    '/api/account/bots/:bot',
    { schema: { summary: 'Delete a bot', params, response: { 200: doneSchema } } },
    async (request) => {
      await deleteUser(site, (await ownBot(request)).id);
      return {};
    },
  );
}
