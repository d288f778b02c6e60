import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import { Refused } from '../../engine/refused.ts';
import { doneSchema } from '../../protocol/accounts.ts';
import { noteRequestSchema, noteSchema } from '../../protocol/slow-play.ts';
import { isTableId } from '../../room/opening.ts';
import { requireCaller } from '../auth/identity.ts';
import type { App, ServerContext } from '../context.ts';

export function noteRoutes(app: App, { db }: ServerContext): void {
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
    { schema: { summary: 'Keep a private note', params, body: noteRequestSchema, response: { 200: doneSchema } } },
    async (request) => {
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
      if (!saved.numInsertedOrUpdatedRows)
        throw new Refused('noteChanged', 'The note was changed on another device. Read it again first.', {
          status: 409,
        });
      return {};
    },
  );
}
