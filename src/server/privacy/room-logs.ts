// Reads and removes people's names and chat in the rooms' logs.
import { nextTurn } from '../../engine/steps.ts';
import type { Commit, RoomEntry, Said } from '../../room/entries.ts';
import { withoutUser } from '../../room/state/deleted-users.ts';
import type { Database } from '../storage/schema.ts';

/** A long log is read in parts, so that parsing it holds up no table. */
const ROWS_AT_ONCE = 500;

/** A damaged position is skipped: it must not keep the rest of a log from being exported or scrubbed. */
async function* commitsOf(db: Database, room: string): AsyncGenerator<{ position: number; commit: Commit<RoomEntry> }> {
  for (let from = 0; ; ) {
    const rows = await db
      .selectFrom('log')
      .select(['position', 'body'])
      .where('log', '=', room)
      .where('position', '>=', from)
      .orderBy('position')
      .limit(ROWS_AT_ONCE)
      .execute();
    yield* rows.flatMap(({ position, body }) => {
      try {
        return [{ position, commit: JSON.parse(body) }];
      } catch {
        return [];
      }
    });
    if (rows.length < ROWS_AT_ONCE) return;
    from = rows[rows.length - 1].position + 1;
    await nextTurn();
  }
}

export async function saidIn(db: Database, room: string): Promise<Said[]> {
  const said: Said[] = [];
  for await (const { commit } of commitsOf(db, room))
    said.push(...commit.entries.filter((entry) => entry.type === 'said'));
  return said;
}

export async function chatLinesOf(db: Database, person: string): Promise<{ room: string; text: string }[]> {
  const rooms = await db.selectFrom('arrivals').select('room').where('user_id', '=', person).execute();
  const words = [];
  for (const { room } of rooms) {
    for (const { line } of await saidIn(db, room))
      if (line.person === person && line.kind !== 'bot') words.push({ room, text: line.text });
  }
  return words;
}

export async function avatarsOf(db: Database, person: string): Promise<{ room: string; avatar: string }[]> {
  const rooms = await db.selectFrom('arrivals').select('room').where('user_id', '=', person).execute();
  const chosen = [];
  for (const { room } of rooms) {
    for await (const { commit } of commitsOf(db, room))
      for (const entry of commit.entries)
        if (entry.type === 'arrived' && entry.person.id === person && entry.person.avatar)
          chosen.push({ room, avatar: entry.person.avatar });
  }
  return chosen;
}

/** The one exception to "append only". Every position stays, so readers of the log notice nothing. */
export function scrubLog(db: Database, room: string, person: string): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    // Touching the room's row makes two nodes take turns, so that neither writes back what the other took out.
    await transaction
      .updateTable('rooms')
      .set((row) => ({ owner: row.ref('owner') }))
      .where('code', '=', room)
      .execute();
    for await (const { position, commit } of commitsOf(transaction, room)) {
      const entries = withoutUser(commit.entries, person);
      if (commit.entries.every((entry, at) => entry === entries[at])) continue;
      await transaction
        .updateTable('log')
        .set({ body: JSON.stringify({ ...commit, entries }) })
        .where('log', '=', room)
        .where('position', '=', position)
        .execute();
    }
    await transaction.deleteFrom('arrivals').where('user_id', '=', person).where('room', '=', room).execute();
  });
}
