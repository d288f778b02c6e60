import type { FastifyRequest } from 'fastify';
import { refusal } from '../../engine/refused.ts';
import { listedName } from '../../protocol/names.ts';
import { requireUser } from '../auth/identity.ts';
import { noSuchUser, programsOf, setBan, userNamed, userWithId } from '../auth/users.ts';
import type { ServerContext } from '../context.ts';
import { type App, route } from '../http/routes.ts';
import { eraseDeleted } from '../privacy/erase.ts';
import { bannedUsers, openReports, runningTables } from './admin-lists.ts';

export function adminRoutes(app: App, { db, socketAuth }: ServerContext): void {
  async function onRequest(request: FastifyRequest): Promise<void> {
    if (!(await requireUser(db, request)).admin) throw refusal(403, 'notAdmin');
  }

  route(app, 'GET /api/admin/reports', { onRequest }, ({ query }) => openReports(db, query.after));
  route(app, 'GET /api/admin/bans', { onRequest }, ({ query }) => bannedUsers(db, query.after));
  route(app, 'GET /api/admin/tables', { onRequest }, ({ query }) => runningTables(db, query.after));

  route(app, 'GET /api/admin/member', { onRequest }, async (request) => {
    const user = await userNamed(db, request.query.name);
    if (!user) throw noSuchUser();
    return { id: user.id, name: listedName(user), kind: user.kind, ban: user.ban };
  });

  route(app, 'DELETE /api/admin/reports/:report', { onRequest }, async ({ params: { report } }) => {
    await db.deleteFrom('reports').where('id', '=', report).execute();
    // It may have held a chat line of somebody who was deleted.
    await eraseDeleted(db);
  });

  route(app, 'PUT /api/admin/bans/:person', { onRequest }, async (request) => {
    const { id, admin } = await userWithId(db, request.params.person);
    if (admin) throw refusal(422, 'isAdmin');
    await setBan(db, id, request.body.reason);
    await db.deleteFrom('reports').where('author', '=', id).execute();
    const programs = await programsOf(db, id);
    await socketAuth.recheck(id, ...programs.map((program) => program.id));
  });

  route(app, 'DELETE /api/admin/bans/:person', { onRequest }, async (request) => {
    const { id } = await userWithId(db, request.params.person);
    await setBan(db, id, null);
    await socketAuth.recheck(id);
  });
}
