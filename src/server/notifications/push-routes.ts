import type { FastifyRequest } from 'fastify';
import { Refused } from '../../engine/refused.ts';
import { doneSchema } from '../../protocol/accounts.ts';
import { pushStateSchema, pushSubscriptionSchema } from '../../protocol/slow-play.ts';
import { hashOf, requireUser } from '../auth/identity.ts';
import type { App, ServerContext } from '../context.ts';
import { isContact } from './push-contact.ts';
import { mayPushTo, type PushOptions, pushKeys } from './push-service.ts';

const ORIGIN_LENGTH = 300;

export function pushRoutes(app: App, { db }: ServerContext, options: PushOptions): void {
  async function sessionOf(request: FastifyRequest): Promise<{ user_id: string; token_hash: string }> {
    const { id, token } = await requireUser(db, request);
    return { user_id: id, token_hash: hashOf(token) };
  }

  app.get(
    '/api/me/push',
    { schema: { summary: "The site's push key, and this session's subscription", response: { 200: pushStateSchema } } },
    async (request) => {
      const session = await sessionOf(request);
      const row = await db
        .selectFrom('push_subscriptions')
        .select('request')
        .where((row) => row.and(session))
        .executeTakeFirst();
      return { publicKey: (await pushKeys(db)).publicKey, subscription: row ? JSON.parse(row.request) : null };
    },
  );

  app.put(
    '/api/me/push',
    {
      schema: {
        summary: 'Be told of my turns by Web Push',
        body: pushSubscriptionSchema,
        response: { 200: doneSchema },
      },
    },
    async (request) => {
      const session = await sessionOf(request);
      if (!mayPushTo(request.body.endpoint, options)) {
        throw new Refused(
          'unknownPushService',
          "This site does not push to that browser's service. Its operator can allow it with --push-origins.",
        );
      }
      const origin = request.headers.origin ?? `${request.protocol}://${request.host}`;
      const stored = {
        request: JSON.stringify(request.body),
        origin: origin.length <= ORIGIN_LENGTH && isContact(origin) ? origin : null,
      };
      await db
        .insertInto('push_subscriptions')
        .values({ ...session, ...stored })
        .onConflict((conflict) => conflict.column('token_hash').doUpdateSet(stored))
        .execute();
      return {};
    },
  );

  app.delete(
    '/api/me/push',
    { schema: { summary: 'Stop Web Push to this session', response: { 200: doneSchema } } },
    async (request) => {
      await db
        .deleteFrom('push_subscriptions')
        .where('token_hash', '=', (await sessionOf(request)).token_hash)
        .execute();
      return {};
    },
  );
}
