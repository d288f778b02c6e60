import type { Member, Report, RunningTable, Sheet } from '../../protocol/admin.ts';
import { listedName } from '../../protocol/names.ts';
import type { Database } from '../storage/schema.ts';

const PAGE_SIZE = 25;
const MEMBER_COLUMNS = ['users.id', 'users.name', 'users.kind', 'users.ban_reason as ban'] as const;

const listed = (member: Member): Member => ({ ...member, name: listedName(member) });

interface Pageable<Row> {
  limit(rows: number): Pageable<Row>;
  offset(rows: number): Pageable<Row>;
  execute(): Promise<Row[]>;
}

async function sheetOf<Row>(query: Pageable<Row>, page: number): Promise<Sheet<Row>> {
  const rows = await query
    .limit(PAGE_SIZE + 1)
    .offset(page * PAGE_SIZE)
    .execute();
  return { items: rows.slice(0, PAGE_SIZE), more: rows.length > PAGE_SIZE };
}

/** The oldest first, so that none waits for ever. */
export async function openReports(db: Database, page: number): Promise<Sheet<Report>> {
  const query = db
    .selectFrom('reports')
    .innerJoin('users', 'users.id', 'reports.author')
    .innerJoin('users as by', 'by.id', 'reports.reporter')
    .select(MEMBER_COLUMNS)
    .select(['reports.id as report', 'reporter', 'by.name as reporterName', 'by.kind as reporterKind'])
    .select(['room', 'text', 'note', 'reports.created_at as at'])
    .orderBy('reports.created_at');
  const { items, more } = await sheetOf(query, page);
  return {
    more,
    items: items.map(({ report, reporter, reporterName, reporterKind, room, text, note, at, ...author }) => ({
      id: report,
      reporter: { id: reporter, name: listedName({ id: reporter, name: reporterName, kind: reporterKind }) },
      author: listed(author),
      room,
      text,
      note,
      at,
    })),
  };
}

export async function bannedUsers(db: Database, page: number): Promise<Sheet<Member>> {
  const query = db
    .selectFrom('users')
    .select(MEMBER_COLUMNS)
    .where('banned_at', 'is not', null)
    .where('kind', '!=', 'deleted')
    .orderBy('banned_at', 'desc');
  const { items, more } = await sheetOf(query, page);
  return { items: items.map(listed), more };
}

/** Who sits where, and nothing of the matches: an admin may be playing in one. */
export async function runningTables(db: Database, page: number): Promise<Sheet<RunningTable>> {
  const query = db
    .selectFrom('tables')
    .select(['id', 'room', 'game', 'status', 'created_at as at'])
    .where('finished_at', 'is', null)
    .orderBy('created_at', 'desc');
  const { items, more } = await sheetOf(query, page);
  if (items.length === 0) return { items: [], more };
  const seated = await db
    .selectFrom('players')
    .innerJoin('users', 'users.id', 'players.user_id')
    .select(['table_id', ...MEMBER_COLUMNS])
    .where(
      'table_id',
      'in',
      items.map(({ id }) => id),
    )
    .where('gave_up', '=', 0)
    .orderBy('seat')
    .execute();
  return {
    more,
    items: items.map((table) => ({
      ...table,
      players: seated.flatMap(({ table_id, ...player }) => (table_id === table.id ? [listed(player)] : [])),
    })),
  };
}
