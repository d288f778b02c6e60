// Leaderboards and high-score boards, which differ only in what they rank.
import { type AliasedExpression, type Expression, type SelectQueryBuilder, type SqlBool, sql } from 'kysely';
import type { Board, Placing } from '../../protocol/ratings.ts';
import { type Database, flag, type Schema } from '../storage/schema.ts';
import { type Cursor, paged, wide } from './paging.ts';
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

/**
 * A rank counts every row above it, which is too many to look up in `users`. Those who are kept off a board are
 * few, and each kind has a partial index.
 */
function belongs(db: Database, programs: boolean): Expression<SqlBool> {
  const users = db.selectFrom('users').select('id');
  const kept = users.where('keeper', 'is not', null);
  if (programs) return sql<SqlBool>`person in ${kept.where('banned_at', 'is', null)}`;
  const apart = kept
    .unionAll(users.where('banned_at', 'is not', null))
    .unionAll(users.where('kind', '=', sql.lit('deleted')));
  return sql<SqlBool>`person not in ${apart}`;
}

type Ranked = SelectQueryBuilder<Schema & { board: Entry }, 'board', object>;

async function countOf(entries: Ranked): Promise<number> {
  const { count } = await entries.select((row) => row.fn.countAll<number>().as('count')).executeTakeFirstOrThrow();
  return count;
}

/** Ranks a run of neighbouring rows. Those that tie with the first may have begun on an earlier page. */
async function placings(ranked: Ranked, rows: (Entry & { name: string })[]): Promise<Placing[]> {
  if (rows.length === 0) return [];
  const top = rows[0].value;
  const above = await countOf(ranked.where('value', '>', top));
  const lower = rows.filter(({ value }) => value < top);
  const tied = lower.length > 0 ? await countOf(ranked.where('value', '=', top)) : 0;
  return rows.map((row) => {
    const place = lower.findIndex(({ value }) => value === row.value);
    return {
      ...row,
      rank: above + (place < 0 ? 0 : tied + place) + 1,
      provisional: row.matches !== null && isProvisional(row.matches),
    };
  });
}

export async function readBoard(
  db: Database,
  entries: Entries,
  asked: { programs: boolean; after?: Cursor; caller?: string },
): Promise<Board> {
  const { after, caller } = asked;
  const ranked: Ranked = db.selectFrom(entries).where(belongs(db, asked.programs));
  const named = ranked.innerJoin('users', 'users.id', 'board.person').select(['person', 'name', 'value', 'matches']);
  const rest = after ? named.where(sql<SqlBool>`(value, person) < (${wide(after[0])}, ${after[1]})`) : named;
  const rows = await rest
    .orderBy('value', 'desc')
    .orderBy('person', 'desc')
    .limit(PAGE_SIZE + 1)
    .execute();
  const page = paged(rows, PAGE_SIZE, (row) => [row.value, row.person]);
  const own = caller === undefined || after ? [] : await named.where('person', '=', caller).execute();
  const [mine = null] = await placings(ranked, own);
  return { items: await placings(ranked, page.items), next: page.next, mine };
}
