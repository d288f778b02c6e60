// A user is deleted in one transaction. Their rooms follow one by one, and `arrivals` says which are still to do,
// so a crash halfway loses nothing.
import { sql } from 'kysely';
import { Refused } from '../../engine/refused.ts';
import { DELETED_NAME } from '../../protocol/names.ts';
import { programsOf } from '../auth/users.ts';
import type { ServerContext } from '../context.ts';
import { eraseDeleted } from './erase.ts';
import { PERSONAL_DATA_TABLES } from './personal-data.ts';
import { scrubLog } from './room-logs.ts';

const ROOMS_AT_A_TIME = 50;

/** Deletes somebody, with their programs. */
export async function deleteUser(context: ServerContext, id: string): Promise<void> {
  const programs = await programsOf(context.db, id);
  await deleteUsers(context, [id, ...programs.map((program) => program.id)]);
}

export async function deleteUsers(context: ServerContext, people: string[]): Promise<void> {
  await context.db.transaction().execute(async (db) => {
    for (const person of people) for (const { erase } of Object.values(PERSONAL_DATA_TABLES)) await erase?.(db, person);
    await db
      .updateTable('users')
      .set({
        kind: 'deleted',
        name: DELETED_NAME,
        admin: 0,
        name_key: null,
        name_look: null,
        password_hash: null,
        keeper: null,
        // `banned_at` stays, and keeps their lines hidden where they cannot be erased yet, or in a browser's room.
        ban_reason: null,
      })
      .where('id', 'in', people)
      .execute();
  });
  await context.socketAuth.recheck(...people);
  await eraseDeleted(context.db);
  await scrubRooms(context);
}

/** Takes deleted people out of some of their rooms, first those where others may be waiting for them. */
export async function scrubRooms({ db, host }: ServerContext): Promise<void> {
  const deleted = db.selectFrom('users').select('id').where('kind', '=', sql.lit('deleted'));
  const arrivals = await db
    .selectFrom('arrivals')
    .innerJoin('rooms', 'rooms.code', 'arrivals.room')
    .innerJoin('tables', 'tables.id', 'rooms.table_id')
    .select(['user_id', 'arrivals.room'])
    .where('user_id', 'in', deleted)
    .orderBy((row) => row('tables.status', '=', 'finished'))
    .limit(ROOMS_AT_A_TIME)
    .execute();
  for (const { user_id, room } of arrivals) {
    try {
      await (await host.room(room)).removeDeletedUser(user_id);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      // No node has a damaged room in memory. Any other refusal is temporary, and the room is tried again.
      if (error.code !== 'setAside') continue;
    }
    await scrubLog(db, room, user_id);
  }
  if (arrivals.length > 0) await eraseDeleted(db);
}
