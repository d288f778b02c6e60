// Leaderboards and high-score boards, which differ only in what they rank.
import { type AliasedExpression, type SelectQueryBuilder, sql } from 'kysely';
import type { Leaderboard, LeaderboardRow } from '../../protocol/ratings.ts';
import { shownName } from '../auth/shown-name.ts';
import { paged, rowsAfter } from '../http/paging.ts';
import { type Database, flag, type Schema } from '../storage/schema.ts';
import { isProvisional } from './skill.ts';

const PAGE_SIZE = 50;

interface Entry {
  person: string;
  value: number;
  matches: number | null;
}

export type Entries = AliasedExpression<Entry, 'board'>;

export function ratingEntries(db: Database, game: string): Entries {
  return db
    .selectFrom('ratings')
    .select(['user_id as person', 'rating as value', 'matches'])
    .where('game', '=', game)
    .as('board');
}

export function scoreEntries(db: Database, game: string, withBots: boolean): Entries {
  return db
    .selectFrom('scores')
    .select(['user_id as person', 'points as value', sql.lit(null).as('matches')])
    .where('game', '=', game)
    .where('with_bots', '=', flag(withBots))
    .as('board');
}

/** Programs, for their own board, or else all who are kept off the people's. They are few, and each kind has an index. */
function specialUsers(db: Database, programs: boolean): SelectQueryBuilder<Schema, 'users', { id: string }> {
  const users = db.selectFrom('users').select('id');
  const kept = users.where('keeper', 'is not', null);
  if (programs) return kept.where('banned_at', 'is', null);
  return kept.union(users.where('banned_at', 'is not', null)).union(users.where('kind', '=', sql.lit('deleted')));
}

type Counter = (comparison: '>' | '=', than: number) => Promise<number>;

/** A rank may count 100,000 rows, too many to look up in `users`. So it counts the bare index, and subtracts the special users. */
function counterOf(db: Database, entries: Entries, programs: boolean): Counter {
  const board = db.selectFrom(entries);
  const count = db.fn.countAll<number>().as('count');
  const valueOfFew = board.select('value').where('person', '=', sql.ref<string>('few.id'));
  return async (comparison, than) => {
    const few = db.selectFrom(specialUsers(db, programs).as('few')).select(count).where(valueOfFew, comparison, than);
    const all = board.select(count).where('value', comparison, than);
    const counted = programs ? few : db.selectNoFrom(sql<number>`${all} - ${few}`.as('count'));
    return (await counted.executeTakeFirstOrThrow()).count;
  };
}

type Row = Entry & { name: string; kind: string };

/** Nobody ranks above the first page, so its ranks need no query. */
function counterAmong(rows: readonly Row[]): Counter {
  return async (comparison, than) =>
    rows.filter(({ value }) => (comparison === '>' ? value > than : value === than)).length;
}

/** Ranks a run of neighbouring rows. Those that tie with the first may have begun on an earlier page. */
async function withRanks(countOf: Counter, rows: Row[]): Promise<LeaderboardRow[]> {
  if (rows.length === 0) return [];
  const top = rows[0].value;
  const above = await countOf('>', top);
  const lower = rows.filter(({ value }) => value < top);
  const tied = lower.length > 0 ? await countOf('=', top) : 0;
  return rows.map(({ kind, ...row }) => {
    const place = lower.findIndex(({ value }) => value === row.value);
    return {
      ...row,
      ...shownName(row.person, row.name, kind),
      rank: above + (place < 0 ? 0 : tied + place) + 1,
      provisional: row.matches !== null && isProvisional(row.matches),
    };
  });
}

export async function readBoard(
  db: Database,
  entries: Entries,
  asked: { programs: boolean; after?: string; caller?: string },
): Promise<Leaderboard> {
  const { programs, after, caller } = asked;
  const countOf = counterOf(db, entries, programs);
  const all = db
    .selectFrom(entries)
    .innerJoin('users', 'users.id', 'board.person')
    .select(['person', 'name', 'kind', 'value', 'matches']);
  // Each planner needs its own hint not to read every user: PostgreSQL the keeper, SQLite the list.
  const named = programs
    ? all.where('keeper', 'is not', null).where('person', 'in', specialUsers(db, programs))
    : all.where('keeper', 'is', null).where('banned_at', 'is', null).where('kind', '!=', 'deleted');
  const rows = await named
    .where(rowsAfter(after, 'desc', 'value', 'person'))
    .orderBy('value', 'desc')
    .orderBy('person', 'desc')
    .limit(PAGE_SIZE + 1)
    .execute();
  const page = paged(rows, PAGE_SIZE, (row) => [row.value, row.person]);
  if (after) return { items: await withRanks(countOf, page.items), next: page.next, mine: null };

  const items = await withRanks(counterAmong(page.items), page.items);
  const ownPlacing = async (person: string): Promise<LeaderboardRow | undefined> =>
    items.find((item) => item.person === person) ??
    (await withRanks(countOf, await named.where('person', '=', person).execute()))[0];
  return { items, next: page.next, mine: (caller && (await ownPlacing(caller))) || null };
}
