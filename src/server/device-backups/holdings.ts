import type { Database } from '../storage/schema.ts';
import { type CopyKey, emptyCopy, textOf } from './store.ts';

const keysOf = (db: Database, person: string): Promise<CopyKey[]> =>
  db.selectFrom('copies').select(['browser', 'code']).where('user_id', '=', person).orderBy('code').execute();

/** What the server holds of a person's games in browsers, for exporting and deleting their data. */
export const DEVICE_HOLDINGS = {
  deviceGames: {
    read: async (db: Database, person: string) =>
      Promise.all((await keysOf(db, person)).map(async (key) => ({ code: key.code, parts: await textOf(db, key) }))),
    async erase(db: Database, person: string) {
      for (const key of await keysOf(db, person)) await emptyCopy(db, key, 'dropped');
    },
  },
  visitedHostedRooms: {
    read: (db: Database, person: string) =>
      db.selectFrom('relay_guests').select('code').where('user_id', '=', person).orderBy('code').execute(),
    erase: (db: Database, person: string) => db.deleteFrom('relay_guests').where('user_id', '=', person).execute(),
  },
};
