// Clears away the tables that never started, once nobody has touched or opened them for a month.
import { sql } from 'kysely';
import type { Commit, RoomEntry } from '../../room/entries.ts';
import type { Room } from '../../room/room.ts';
import type { ServerContext } from '../context.ts';
import { inBatches } from '../jobs/batches.ts';
import { isPostgres } from '../storage/copy.ts';
import type { Database } from '../storage/schema.ts';
import { lastCommit, timeOf } from './last-commit.ts';

const DAY_MS = 86_400_000;
const UNSTARTED_MS = 30 * DAY_MS;
const EXPIRE_MS = 3_600_000;
const NOTE_LOADED_MS = 2_000;
/** In `seen_at`: expired, but kept for its room's sake. */
const KEPT = -1;

/** The tables that are due, or only this one if it is. */
async function expired(db: Database, now: number, id?: string): Promise<{ id: string; room: string }[]> {
  const all = db
    .selectFrom('tables')
    .select((row) => [
      'id',
      'room',
      lastCommit(db, row.ref('tables.id')).as('ofTable'),
      lastCommit(db, row.ref('tables.room')).as('ofRoom'),
    ])
    .where('status', '=', sql.lit('open'))
    .where('damaged', '=', 0)
    .where('seen_at', '!=', KEPT)
    .where('seen_at', '<=', now - UNSTARTED_MS);
  const rows = await (id === undefined ? all : all.where('id', '=', id)).execute();
  return rows.filter(({ ofTable, ofRoom }) => {
    const times = [timeOf(ofTable), timeOf(ofRoom)];
    // A log that cannot be read is kept for the operator.
    return !times.includes(0) && now - Math.max(...times) >= UNSTARTED_MS;
  });
}

async function isFirstOfRoom(db: Database, id: string, room: string): Promise<boolean> {
  const first = db.selectFrom('log').select('body').where('log', '=', room).where('position', '=', 0);
  try {
    const [opened] = (JSON.parse((await first.executeTakeFirstOrThrow()).body) as Commit<RoomEntry>).entries;
    return opened.type === 'opened' && opened.table === id;
  } catch {
    return false;
  }
}

async function expire(db: Database, id: string, room: string): Promise<void> {
  await db.deleteFrom('players').where('table_id', '=', id).execute();
  // The replays of a room's earlier matches need the room and its present table, which only leaves the lists.
  if (!(await isFirstOfRoom(db, id, room))) {
    await db.updateTable('tables').set({ seen_at: KEPT }).where('id', '=', id).execute();
    return;
  }
  const arrived = db.selectFrom('arrivals').select('user_id').where('room', '=', room);
  await db.deleteFrom('notes').where('user_id', 'in', arrived).where('table_id', '=', id).execute();
  await db.deleteFrom('arrivals').where('room', '=', room).execute();
  await db.deleteFrom('log').where('log', 'in', [id, room]).execute();
  await db.deleteFrom('tables').where('id', '=', id).execute();
  await db.deleteFrom('rooms').where('code', '=', room).execute();
}

/** `now` is in the site's time, so an outage expires nothing. */
export async function expireUnstarted({ db, host }: ServerContext, now: number): Promise<void> {
  for await (const part of inBatches(await expired(db, now)))
    for (const { id, room } of part) {
      await db.transaction().execute(async (transaction) => {
        if ((await expired(transaction, now, id)).length > 0 && !host.peek(room)) await expire(transaction, id, room);
      });
      // SQLite answers without yielding, and moves must not wait for a long list.
      await new Promise(setImmediate);
    }
}

/** Tells all nodes which rooms this one has in memory: their tables are in use, and not damaged. */
export async function noteLoaded({ db, host, clock }: ServerContext, notedAt: WeakMap<Room, number>): Promise<void> {
  const now = Math.round(clock.now());
  const due = [...host.loaded()].filter(([, room]) => now - (notedAt.get(room) ?? -Infinity) >= DAY_MS);
  for await (const part of inBatches(due)) {
    const codes = part.map(([code]) => code);
    const unnoted = db
      .selectFrom('tables')
      .where('id', 'in', db.selectFrom('rooms').select('table_id').where('code', 'in', codes))
      .where((row) => row.or([row('status', '=', 'open').and('seen_at', '<', now), row('damaged', '=', 1)]));
    // A commit of moves locks many of these rows too, in another order. Waiting for one while holding others could
    // deadlock, so a locked row is left for the next round.
    const free = unnoted.select('id').$if(isPostgres(db), (query) => query.forUpdate().skipLocked());
    await db.updateTable('tables').set({ seen_at: now, damaged: 0 }).where('id', 'in', free).execute();
    const left = await unnoted.select('room').execute();
    for (const [code, room] of part) if (!left.some((row) => row.room === code)) notedAt.set(room, now);
  }
}

export function scheduleExpiry(context: ServerContext): void {
  const notedAt = new WeakMap<Room, number>();
  context.scheduler.every(NOTE_LOADED_MS, () => noteLoaded(context, notedAt));
  context.scheduler.every(EXPIRE_MS, () => expireUnstarted(context, context.clock.now()));
}
