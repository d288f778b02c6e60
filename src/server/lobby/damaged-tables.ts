// A table whose log cannot be loaded takes no command, so it is marked and closed in its rows alone. The log is not touched.
import { sql } from 'kysely';
import * as z from 'zod';
import { Refused } from '../../engine/refused.ts';
import { doneSchema } from '../../protocol/accounts.ts';
import { type DamagedTable, damagedTableSchema } from '../../protocol/lobby.ts';
import { storedIdSchema } from '../../protocol/text.ts';
import { noSuchTable } from '../../room/log/table.ts';
import { requireUser } from '../auth/identity.ts';
import type { User } from '../auth/users.ts';
import type { App, ServerContext } from '../context.ts';
import type { Database } from '../storage/schema.ts';
import { sittersAt } from './sitters.ts';

const TABLES_LISTED = 100;

function markDamaged(db: Database, room: string): Promise<unknown> {
  return db
    .updateTable('tables')
    .set({ damaged: 1 })
    .where('id', '=', db.selectFrom('rooms').select('table_id').where('code', '=', room))
    .where('finished_at', 'is', null)
    .execute();
}

/** Those that the user may close. */
async function damagedTables(db: Database, user: User, room?: string): Promise<DamagedTable[]> {
  const own = db.selectFrom('players').select('table_id').where('user_id', '=', user.id).where('gave_up', '=', 0);
  let query = db
    .selectFrom('tables')
    .select(['id', 'room', 'game', 'bots'])
    .where('damaged', '=', sql.lit(1))
    .where('finished_at', 'is', null)
    .orderBy('created_at', 'desc')
    .limit(TABLES_LISTED);
  if (!user.admin) query = query.where('id', 'in', own);
  if (room !== undefined) query = query.where('room', '=', room);
  const rows = await query.execute();
  const sitters = await sittersAt(db, rows, { leavers: false });
  return rows.map(({ bots: _, ...table }, index) => ({ ...table, sitters: sitters[index] }));
}

/** Loads it afresh, since it may have been mended. */
async function isDamaged(
  { host, library }: ServerContext,
  { room, game }: { room: string; game: string },
): Promise<boolean> {
  try {
    await host.room(room);
    return false;
  } catch (error) {
    if (!(error instanceof Refused) || !['setAside', 'noSuchRoom'].includes(error.code)) throw error;
    // A table whose game is not served just now is whole, and waits for the game to come back.
    return library.ids.includes(game);
  }
}

async function closeTable(site: ServerContext, user: User, id: string): Promise<void> {
  const table = await site.db
    .selectFrom('tables')
    .leftJoin('players', (join) => join.onRef('table_id', '=', 'id').on('user_id', '=', user.id))
    .select(['room', 'game', 'tables.finished_at', 'gave_up'])
    .where('id', '=', id)
    .executeTakeFirst();
  if (!table) throw noSuchTable();
  if (!user.admin && table.gave_up !== 0)
    throw new Refused('notSeated', 'Only its players or an admin can close a damaged table.');
  if (table.finished_at !== null) return;
  if (!(await isDamaged(site, table)))
    throw new Refused('notDamaged', 'This table is not damaged. Open it to play on or to leave.', { status: 409 });
  const finished = { finished_at: Date.now() };
  await site.db.transaction().execute(async (db) => {
    // Counted with no outcome, it never reaches a rating or a history.
    await db
      .updateTable('tables')
      .set({ ...finished, status: 'finished', damaged: 1, counted: 1, due_at: null, waiting: 0 })
      .where('id', '=', id)
      .execute();
    await db.updateTable('players').set(finished).where('table_id', '=', id).execute();
  });
}

export function serveDamagedTables(app: App, site: ServerContext): void {
  const { db, host } = site;
  host.damageListeners.push((room) => markDamaged(db, room));

  app.get(
    '/api/damaged-tables',
    {
      schema: {
        summary: 'The damaged tables that the caller may close',
        querystring: z.object({ room: storedIdSchema.optional() }),
        response: { 200: z.array(damagedTableSchema) },
      },
    },
    async (request) => damagedTables(db, await requireUser(db, request), request.query.room),
  );

  app.post(
    '/api/tables/:id/close',
    {
      schema: {
        summary: 'Close a damaged table, with no result',
        params: z.object({ id: storedIdSchema }),
        response: { 200: doneSchema },
      },
    },
    async (request) => {
      await closeTable(site, await requireUser(db, request), request.params.id);
      return {};
    },
  );
}
