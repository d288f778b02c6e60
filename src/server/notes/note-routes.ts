import type { FastifyRequest } from 'fastify';
import { refusal } from '../../engine/refused.ts';
import { isTableId } from '../../room/opening.ts';
import { requirePerson } from '../auth/identity.ts';
import type { ServerContext } from '../context.ts';
import { type App, route } from '../http/routes.ts';

export function noteRoutes(app: App, { db }: ServerContext): void {
  async function playerAt(
    request: FastifyRequest<{ Params: { id: string } }>,
  ): Promise<{ user_id: string; table_id: string }> {
    const player = { user_id: (await requirePerson(db, request)).id, table_id: request.params.id };
    const row =
      isTableId(player.table_id) &&
      (await db
        .selectFrom('players')
        .select('seat')
        .where((row) => row.and(player))
        .executeTakeFirst());
    if (!row) throw refusal(403, 'notSeated.notes');
    return player;
  }

  route(app, 'GET /api/tables/:id/note', async (request) => {
    const player = await playerAt(request);
    const note = await db
      .selectFrom('notes')
      .select('body')
      .where((row) => row.and(player))
      .executeTakeFirst();
    return note ? JSON.parse(note.body) : { text: '' };
  });

  route(app, 'PUT /api/tables/:id/note', async (request) => {
    const { text, base } = request.body;
    const body = JSON.stringify({ text });
    const saved = await db
      .insertInto('notes')
      .values({ ...(await playerAt(request)), body })
      .onConflict((conflict) => {
        const update = conflict.columns(['user_id', 'table_id']).doUpdateSet({ body });
        return base === undefined ? update : update.where('notes.body', 'in', [JSON.stringify({ text: base }), body]);
      })
      .executeTakeFirst();
    if (!saved.numInsertedOrUpdatedRows) throw refusal(409, 'noteChanged');
  });
}
