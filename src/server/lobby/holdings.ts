import type { PersonalDataTable } from '../privacy/personal-data.ts';

const TABLES = ['results', 'tallies', 'ratings', 'tickets', 'lobby_chat'] as const;

/** What the hall holds about a person. All of it is exported, and all of it is erased. */
export const HALL_HOLDINGS = Object.fromEntries(
  TABLES.map((table): [string, PersonalDataTable] => [
    table,
    {
      read: (db, person) => db.selectFrom(table).selectAll().where('user_id', '=', person).execute(),
      erase: (db, person) => db.deleteFrom(table).where('user_id', '=', person).execute(),
    },
  ]),
);
