import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import { Refused } from '../../engine/refused.ts';
import { doneSchema } from '../../protocol/accounts.ts';
import {
  banSchema,
  memberSchema,
  reportSchema,
  runningTableSchema,
  sheetQuerySchema,
  sheetSchema,
} from '../../protocol/admin.ts';
import { listedName } from '../../protocol/names.ts';
import { knownNameSchema, storedIdSchema } from '../../protocol/text.ts';
import { requireUser } from '../auth/identity.ts';
import { noSuchUser, programsOf, setBan, userNamed, userWithId } from '../auth/users.ts';
import type { App, ServerContext } from '../context.ts';
import { eraseDeleted } from '../storage/erase.ts';
import { bannedUsers, openReports, runningTables } from './admin-lists.ts';

export function adminRoutes(app: App, { db, socketAuth }: ServerContext): void {
  const params = z.object({ person: storedIdSchema });
  const response = { 200: doneSchema };

  async function onRequest(request: FastifyRequest): Promise<void> {
    if (!(await requireUser(db, request)).admin) throw new Refused('notAdmin', 'Only an admin can do that.');
  }

  const lists = [
    ['reports', 'The reports that wait', reportSchema, openReports],
    ['bans', 'Who is banned', memberSchema, bannedUsers],
    ['tables', 'Every unfinished table', runningTableSchema, runningTables],
  ] as const;
  for (const [name, summary, item, read] of lists) {
    const schema = { summary, querystring: sheetQuerySchema, response: { 200: sheetSchema<unknown>(item) } };
    app.get(`/api/admin/${name}`, { onRequest, schema }, (request) => read(db, request.query.page));
  }

  app.get(
    '/api/admin/member',
    {
      onRequest,
      schema: {
        summary: 'Find an account or a bot by its name',
        querystring: z.object({ name: knownNameSchema }),
        response: { 200: memberSchema },
      },
    },
    async (request) => {
      const user = await userNamed(db, request.query.name);
      if (!user) throw noSuchUser();
      return { id: user.id, name: listedName(user), kind: user.kind, ban: user.ban };
    },
  );

  app.delete(
    '/api/admin/reports/:report',
    { onRequest, schema: { summary: 'Dismiss a report', params: z.object({ report: storedIdSchema }), response } },
    async ({ params: { report } }) => {
      await db.deleteFrom('reports').where('id', '=', report).execute();
      // It may have held the last words of somebody who was deleted.
      await eraseDeleted(db);
      return {};
    },
  );

  app.put(
    '/api/admin/bans/:person',
    {
      onRequest,
      schema: { summary: 'Ban somebody, which settles the reports about them', params, body: banSchema, response },
    },
    async (request) => {
      const { id, admin } = await userWithId(db, request.params.person);
      if (admin)
        throw new Refused(
          'isAdmin',
          'An admin cannot be banned. Take the role away first, with "turnhall admin revoke".',
        );
      await setBan(db, id, request.body.reason);
      await db.deleteFrom('reports').where('author', '=', id).execute();
      const programs = await programsOf(db, id);
      await socketAuth.review(id, ...programs.map((program) => program.id));
      return {};
    },
  );

  app.delete(
    '/api/admin/bans/:person',
    { onRequest, schema: { summary: 'Lift a ban', params, response } },
    async (request) => {
      const { id } = await userWithId(db, request.params.person);
      await setBan(db, id, null);
      await socketAuth.review(id);
      return {};
    },
  );
}
