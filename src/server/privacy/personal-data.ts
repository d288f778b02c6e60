import { revokeSessions } from '../auth/revocations.ts';
import { type BackupKey, emptyBackup, textOf } from '../device-backups/store.ts';
import type { Database } from '../storage/schema.ts';
import { avatarsOf, chatLinesOf } from './room-logs.ts';

/** Rows that are about one person. */
interface PersonalDataTable {
  /** What "export my data" shows of them. */
  read(db: Database, person: string): Promise<unknown>;
  /** What "delete my data" does to them, inside its transaction. `deletion.ts` itself handles `users` and the logs. */
  erase?(db: Database, person: string): Promise<unknown>;
}

const wholeRows = (table: 'results' | 'tallies' | 'ratings' | 'tickets' | 'lobby_chat'): PersonalDataTable => ({
  read: (db, person) => db.selectFrom(table).selectAll().where('user_id', '=', person).execute(),
  erase: (db, person) => db.deleteFrom(table).where('user_id', '=', person).execute(),
});

const backupKeys = (db: Database, person: string): Promise<BackupKey[]> =>
  db.selectFrom('copies').select(['browser', 'code']).where('user_id', '=', person).orderBy('code').execute();

/** Every table that holds something about a person has an entry here. The key names its part of the export. */
export const PERSONAL_DATA_TABLES: Record<string, PersonalDataTable> = {
  user: {
    read: (db, person) =>
      db
        .selectFrom('users')
        .select(['id', 'name', 'kind', 'admin', 'created_at'])
        .select(['banned_at', 'ban_reason'])
        .where('id', '=', person)
        .executeTakeFirst(),
  },
  bots: {
    read: (db, person) =>
      db.selectFrom('users').select(['id', 'name', 'created_at']).where('keeper', '=', person).execute(),
  },
  roomChat: { read: chatLinesOf },
  avatars: { read: avatarsOf },
  sessions: {
    read: (db, person) => db.selectFrom('sessions').select('created_at').where('user_id', '=', person).execute(),
    erase: (db, person) => revokeSessions(db, { person }),
  },
  // A match belongs to all who played it, so it stays, without the name.
  matches: {
    read: (db, person) =>
      db
        .selectFrom('players')
        .innerJoin('tables', 'tables.id', 'players.table_id')
        .select(['id', 'room', 'game', 'status', 'rated', 'seat', 'won'])
        .select(['gave_up', 'result_state', 'created_at', 'tables.finished_at'])
        .where('user_id', '=', person)
        .orderBy('created_at')
        .execute(),
  },
  scores: {
    read: (db, person) =>
      db.selectFrom('scores').select(['game', 'with_bots', 'points']).where('user_id', '=', person).execute(),
    erase: (db, person) => db.deleteFrom('scores').where('user_id', '=', person).execute(),
  },
  results: wholeRows('results'),
  tallies: wholeRows('tallies'),
  ratings: wholeRows('ratings'),
  tickets: wholeRows('tickets'),
  lobby_chat: wholeRows('lobby_chat'),
  deviceGames: {
    read: async (db, person) =>
      Promise.all(
        (await backupKeys(db, person)).map(async (key) => ({ code: key.code, parts: await textOf(db, key) })),
      ),
    async erase(db, person) {
      for (const key of await backupKeys(db, person)) await emptyBackup(db, key, 'dropped');
    },
  },
  visitedHostedRooms: {
    read: (db, person) =>
      db.selectFrom('relay_guests').select('code').where('user_id', '=', person).orderBy('code').execute(),
    erase: (db, person) => db.deleteFrom('relay_guests').where('user_id', '=', person).execute(),
  },
  notes: {
    read: (db, person) => db.selectFrom('notes').select(['table_id', 'body']).where('user_id', '=', person).execute(),
    erase: (db, person) => db.deleteFrom('notes').where('user_id', '=', person).execute(),
  },
  pushSubscriptions: {
    read: (db, person) => db.selectFrom('push_subscriptions').select('request').where('user_id', '=', person).execute(),
    erase: (db, person) => db.deleteFrom('push_subscriptions').where('user_id', '=', person).execute(),
  },
  hostedRooms: {
    read: (db, person) => db.selectFrom('relays').select('code').where('host', '=', person).orderBy('code').execute(),
    erase: (db, person) => db.deleteFrom('relays').where('host', '=', person).execute(),
  },
  mutes: {
    read: (db, person) => db.selectFrom('mutes').select('muted').where('user_id', '=', person).execute(),
    erase: (db, person) =>
      db
        .deleteFrom('mutes')
        .where((row) => row.or([row('user_id', '=', person), row('muted', '=', person)]))
        .execute(),
  },
  reports: {
    read: (db, person) =>
      db.selectFrom('reports').select(['room', 'text', 'note', 'created_at']).where('reporter', '=', person).execute(),
    // Reports about them stay until an admin has read them, or deleting would be a way to hide abuse.
    erase: (db, person) => db.deleteFrom('reports').where('reporter', '=', person).execute(),
  },
};

export async function exportData(db: Database, person: string): Promise<Record<string, unknown>> {
  const data: Record<string, unknown> = {};
  for (const [part, { read }] of Object.entries(PERSONAL_DATA_TABLES)) data[part] = await read(db, person);
  return data;
}
