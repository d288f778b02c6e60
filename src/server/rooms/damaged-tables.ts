// A table whose log cannot be loaded takes no command, so it is marked and closed in its rows alone. The log is not touched.

import { sql } from 'kysely';
import { Refused, refusal } from '../../engine/refused.ts';
import type { DamagedTable } from '../../protocol/lobby.ts';
import { noSuchTable } from '../../room/log/table.ts';
import { requireUser } from '../auth/identity.ts';
import type { User } from '../auth/users.ts';
import type { ServerContext } from '../context.ts';
import { type App, route } from '../http/routes.ts';
import type { Database } from '../storage/schema.ts';
import { seatedPlayersAt } from './seated-players.ts';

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
  const sitters = await seatedPlayersAt(db, rows, { leavers: false });
  return rows.map(({ bots: _, ...table }, index) => ({ ...table, sitters: sitters[index] }));
}

/** Loads it afresh, since it may have been repaired. */
async function isDamaged(
  { host, library }: ServerContext,
  { room, game }: { room: string; game: string },
): Promise<boolean> {
  try {
    await host.room(room);
    return false;
  } catch (error) {
    if (!(error instanceof Refused) || !['setAside', 'noSuchRoom'].includes(error.code)) throw error;
    // A table whose game is not served just now is intact, and waits for the game to come back.
    return library.ids.includes(game);
  }
}

async function closeTable(context: ServerContext, user: User, id: string): Promise<void> {
  const table = await context.db
    .selectFrom('tables')
    .leftJoin('players', (join) => join.onRef('table_id', '=', 'id').on('user_id', '=', user.id))
    .select(['room', 'game', 'tables.finished_at', 'gave_up'])
    .where('id', '=', id)
    .executeTakeFirst();
  if (!table) throw noSuchTable();
  if (!user.admin && table.gave_up !== 0) throw refusal(403, 'notSeated.close');
  if (table.finished_at !== null) return;
  if (!(await isDamaged(context, table))) throw refusal(409, 'notDamaged');
  const finished = { finished_at: Date.now() };
  await context.db.transaction().execute(async (db) => {
    // Counted with no outcome, it never reaches a rating or a history.
    await db
      .updateTable('tables')
      .set({ ...finished, status: 'finished', damaged: 1, counted: 1, due_at: null, waiting: 0 })
      .where('id', '=', id)
      .execute();
    await db.updateTable('players').set(finished).where('table_id', '=', id).execute();
  });
}

export function damagedTableRoutes(app: App, context: ServerContext): void {
  const { db, host } = context;
  host.damageListeners.push((room) => markDamaged(db, room));

  route(app, 'GET /api/damaged-tables', async (request) =>
    damagedTables(db, await requireUser(db, request), request.query.room),
  );

  route(app, 'POST /api/tables/:id/close', async (request) => {
    await closeTable(context, await requireUser(db, request), request.params.id);
  });
}
