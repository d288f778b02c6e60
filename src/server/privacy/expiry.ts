// Expires unused sessions and guests. Idleness is measured in the site's time, so a wrong date or a long outage expires nothing.

import { COOKIE_DAYS } from '../auth/cookies.ts';
import type { ServerContext } from '../context.ts';
import { deleteUsers } from './deletion.ts';

const DAY_MS = 86_400_000;
export const IDLE_DAYS = { session: COOKIE_DAYS, guestWhoNeverPlayed: 60 };
const GUESTS_IN_RUN = 2_000;
const GUESTS_AT_ONCE = 25;

/** Bot tokens stay, and so do the sessions of somebody with a seat at an unfinished table. */
async function expireSessions({ db }: ServerContext, now: number): Promise<void> {
  await db.updateTable('sessions').set({ idle_since: now }).where('idle_since', 'is', null).execute();
  const seated = db.selectFrom('players').select('user_id').where('finished_at', 'is', null).where('gave_up', '=', 0);
  await db
    .deleteFrom('sessions')
    .where('idle_since', '<', now - IDLE_DAYS.session * DAY_MS)
    .where('user_id', 'not in', db.selectFrom('users').select('id').where('keeper', 'is not', null))
    .where('user_id', 'not in', seated)
    .execute();
}

/** A game on a device or in somebody's browser counts as playing. Bans and reports wait for an admin. */
async function idleGuests({ db }: ServerContext, now: number): Promise<string[]> {
  const since = now - IDLE_DAYS.guestWhoNeverPlayed * DAY_MS;
  const guests = await db
    .selectFrom('users')
    .select('id')
    .where('kind', '=', 'guest')
    .where('banned_at', 'is', null)
    // A guest is stored a moment before their session.
    .where('created_at', '<', Date.now() - DAY_MS)
    .where(({ not, or, exists, selectFrom }) => {
      const rowsIn = (table: 'players' | 'relay_guests' | 'copies' | 'sessions') =>
        selectFrom(table).select('user_id').whereRef('user_id', '=', 'users.id');
      const ties = [
        rowsIn('players'),
        rowsIn('relay_guests'),
        rowsIn('copies'),
        rowsIn('sessions').where((row) => row.or([row('idle_since', 'is', null), row('idle_since', '>=', since)])),
      ];
      return not(or(ties.map((rows) => exists(rows))));
    })
    .where('id', 'not in', db.selectFrom('relays').select('host'))
    .where('id', 'not in', db.selectFrom('reports').select('author'))
    .where('id', 'not in', db.selectFrom('reports').select('reporter'))
    .limit(GUESTS_IN_RUN)
    .execute();
  return guests.map(({ id }) => id);
}

export async function expireUnused(context: ServerContext): Promise<void> {
  const { db, clock } = context;
  const now = Math.round(clock.now());
  await expireSessions(context, now);
  const guests = await idleGuests(context, now);
  while (guests.length > 0) {
    const part = guests.splice(0, GUESTS_AT_ONCE);
    const inRooms = await db.selectFrom('arrivals').select('user_id').where('user_id', 'in', part).execute();
    await deleteUsers(context, part);
    // Only a room's log could still point to one of them.
    const traceless = part.filter((id) => !inRooms.some(({ user_id }) => user_id === id));
    if (traceless.length > 0) await db.deleteFrom('users').where('id', 'in', traceless).execute();
    // SQLite answers without yielding.
    await new Promise(setImmediate);
  }
}
