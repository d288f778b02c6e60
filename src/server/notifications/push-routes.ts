import type { FastifyRequest } from 'fastify';
import { refusal } from '../../engine/refused.ts';
import { hashOf, requireUser } from '../auth/identity.ts';
import type { ServerContext } from '../context.ts';
import { type App, route } from '../http/routes.ts';
import { isContact } from './push-contact.ts';
import { mayPushTo, type PushOptions, pushKeys } from './push-service.ts';

const ORIGIN_LENGTH = 300;

export function pushRoutes(app: App, { db }: ServerContext, options: PushOptions): void {
  async function sessionOf(request: FastifyRequest): Promise<{ user_id: string; token_hash: string }> {
    const { id, token } = await requireUser(db, request);
    return { user_id: id, token_hash: hashOf(token) };
  }

  route(app, 'GET /api/me/push', async (request) => {
    const session = await sessionOf(request);
    const row = await db
      .selectFrom('push_subscriptions')
      .select('request')
      .where((row) => row.and(session))
      .executeTakeFirst();
    return { publicKey: (await pushKeys(db)).publicKey, subscription: row ? JSON.parse(row.request) : null };
  });

  route(app, 'PUT /api/me/push', async (request) => {
    const session = await sessionOf(request);
    if (!mayPushTo(request.body.endpoint, options)) {
      throw refusal(422, 'unknownPushService');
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
  });

  route(app, 'DELETE /api/me/push', async (request) => {
    await db
      .deleteFrom('push_subscriptions')
      .where('token_hash', '=', (await sessionOf(request)).token_hash)
      .execute();
  });
}
