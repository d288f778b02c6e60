import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import { hashOf } from '../../engine/proof.ts';
import { Refused } from '../../engine/refused.ts';
import { noteSchema, pushSubscriptionSchema } from '../../protocol/slow-play.ts';
import { isTableId } from '../../table/opening.ts';
import { credentialsOf, requireCaller } from '../accounts/identity.ts';
import type { App, Site } from '../site.ts';
import { mayPushTo, type PushOptions, pushKeys } from './push-service.ts';
import { forgetStaleNotices, sendTurnNotices } from './turn-notices.ts';

const NOTICES_MS = 5_000;
const TIDY_MS = 3_600_000;

function noteRoutes(app: App, { db }: Site): void {
  const params = z.object({ id: z.string() });

  async function playerAt(
    request: FastifyRequest<{ Params: { id: string } }>,
  ): Promise<{ user_id: string; table_id: string }> {
    const player = { user_id: (await requireCaller(db, request)).id, table_id: request.params.id };
    const row =
      isTableId(player.table_id) &&
      (await db
        .selectFrom('players')
        .select('seat')
        .where((row) => row.and(player))
        .executeTakeFirst());
    if (!row) throw new Refused('notSeated', 'Notes are for the players of a table.');
    return player;
  }

  app.get(
    '/api/tables/:id/note',
    { schema: { summary: "The caller's private note", params, response: { 200: noteSchema } } },
    async (request) => {
      const player = await playerAt(request);
      const note = await db
        .selectFrom('notes')
        .select('body')
        .where((row) => row.and(player))
        .executeTakeFirst();
      return note ? JSON.parse(note.body) : { text: '' };
    },
  );

  app.put(
    '/api/tables/:id/note',
    { schema: { summary: 'Keep a private note', params, body: noteSchema } },
    async (request) => {
      const body = JSON.stringify(request.body);
      await db
        .insertInto('notes')
        .values({ ...(await playerAt(request)), body })
        .onConflict((conflict) => conflict.columns(['user_id', 'table_id']).doUpdateSet({ body }))
        .execute();
      return {};
    },
  );
}

function pushRoutes(app: App, { db }: Site, options: PushOptions): void {
  async function sessionOf(request: FastifyRequest): Promise<{ user_id: string; token_hash: string }> {
    const { bearer, cookie = '' } = credentialsOf(request);
    return { user_id: (await requireCaller(db, request)).id, token_hash: hashOf(bearer ?? cookie) };
  }

  app.get(
    '/api/me/push',
    { schema: { summary: "The site's push key, and this session's subscription" } },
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
    { schema: { summary: 'Be told of my turns by Web Push', body: pushSubscriptionSchema } },
    async (request) => {
      const session = await sessionOf(request);
      if (!mayPushTo(request.body.endpoint, options)) {
        throw new Refused(
          'unknownPushService',
          "This site does not push to that browser's service. Its operator can allow it with --push-origins.",
        );
      }
      const stored = { request: JSON.stringify(request.body) };
      await db
        .insertInto('push_subscriptions')
        .values({ ...session, ...stored })
        .onConflict((conflict) => conflict.column('token_hash').doUpdateSet(stored))
        .execute();
      return {};
    },
  );

  app.delete('/api/me/push', { schema: { summary: 'Stop Web Push to this session' } }, async (request) => {
    await db
      .deleteFrom('push_subscriptions')
      .where('token_hash', '=', (await sessionOf(request)).token_hash)
      .execute();
    return {};
  });
}

/** What a game over days needs from the server: private notes, and a push when it is one's turn. */
export function serveSlowPlay(app: App, site: Site, options: PushOptions): void {
  noteRoutes(app, site);
  pushRoutes(app, site, options);
  site.chores.every(NOTICES_MS, () => sendTurnNotices(site, options));
  site.chores.every(TIDY_MS, () => forgetStaleNotices(site));
}
