import { DEVICE_HOLDINGS } from '../device-backups/holdings.ts';
import { HALL_HOLDINGS } from '../lobby/holdings.ts';
import type { Database } from '../storage/schema.ts';
import { wordsOf } from './room-logs.ts';

/** Rows that are about one person. */
export interface PersonalDataTable {
  /** What "export my data" shows of them. */
  read(db: Database, person: string): Promise<unknown>;
  /** What "delete my data" does to them, inside its transaction. `deletion.ts` itself sees to `users` and the logs. */
  erase?(db: Database, person: string): Promise<unknown>;
}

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
  roomChat: { read: wordsOf },
  sessions: {
    read: (db, person) => db.selectFrom('sessions').select('created_at').where('user_id', '=', person).execute(),
    erase: (db, person) => db.deleteFrom('sessions').where('user_id', '=', person).execute(),
  },
  // A match belongs to all who played it, so it stays, without the name.
  matches: {
    read: (db, person) =>
      db
        .selectFrom('players')
        .innerJoin('tables', 'tables.id', 'players.table_id')
        .select(['id', 'room', 'game', 'status', 'rated', 'seat', 'won'])
        .select(['gave_up', 'created_at', 'tables.finished_at'])
        .where('user_id', '=', person)
        .orderBy('created_at')
        .execute(),
  },
  scores: {
    read: (db, person) =>
      db.selectFrom('scores').select(['game', 'with_bots', 'points']).where('user_id', '=', person).execute(),
    erase: (db, person) => db.deleteFrom('scores').where('user_id', '=', person).execute(),
  },
  ...HALL_HOLDINGS,
  ...DEVICE_HOLDINGS,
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
  const data: Record<string, unknown> = { format: 'turnhall-data/1' };
  for (const [part, { read }] of Object.entries(PERSONAL_DATA_TABLES)) data[part] = await read(db, person);
  return data;
}
