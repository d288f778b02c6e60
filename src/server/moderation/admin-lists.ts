import type { Member, Report, RunningTable } from '../../protocol/admin.ts';
import { listedName } from '../../protocol/names.ts';
import type { Page } from '../../protocol/paging.ts';
import { paged, rowsAfter } from '../http/paging.ts';
import type { Database } from '../storage/schema.ts';

const PAGE_SIZE = 25;
const MEMBER_COLUMNS = ['users.id', 'users.name', 'users.kind', 'users.ban_reason as ban'] as const;

const listed = ({ id, name, kind, ban }: Member): Member => ({ id, name: listedName({ id, name, kind }), kind, ban });

/** The oldest first, so that none waits for ever. */
export async function openReports(db: Database, after?: string): Promise<Page<Report>> {
  const rows = await db
    .selectFrom('reports')
    .innerJoin('users', 'users.id', 'reports.author')
    .innerJoin('users as by', 'by.id', 'reports.reporter')
    .select(MEMBER_COLUMNS)
    .select(['reports.id as report', 'reporter', 'by.name as reporterName', 'by.kind as reporterKind'])
    .select(['room', 'text', 'note', 'reports.created_at as at'])
    .where(rowsAfter(after, 'asc', 'reports.created_at', 'reports.id'))
    .orderBy('reports.created_at')
    .orderBy('reports.id')
    .limit(PAGE_SIZE + 1)
    .execute();
  const { items, next } = paged(rows, PAGE_SIZE, (row) => [row.at, row.report]);
  return {
    next,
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

export async function bannedUsers(db: Database, after?: string): Promise<Page<Member>> {
  const rows = await db
    .selectFrom('users')
    .select([...MEMBER_COLUMNS, 'banned_at'])
    .where('banned_at', 'is not', null)
    .where('kind', '!=', 'deleted')
    .where(rowsAfter(after, 'desc', 'banned_at', 'id'))
    .orderBy('banned_at', 'desc')
    .orderBy('id', 'desc')
    .limit(PAGE_SIZE + 1)
    .execute();
  const { items, next } = paged(rows, PAGE_SIZE, (row) => [row.banned_at ?? 0, row.id]);
  return { items: items.map(listed), next };
}

/** Who sits where, and nothing of the matches: an admin may be playing in one. */
export async function runningTables(db: Database, after?: string): Promise<Page<RunningTable>> {
  const rows = await db
    .selectFrom('tables')
    .select(['id', 'room', 'game', 'status', 'created_at as at'])
    .where('finished_at', 'is', null)
    .where(rowsAfter(after, 'desc', 'created_at', 'id'))
    .orderBy('created_at', 'desc')
    .orderBy('id', 'desc')
    .limit(PAGE_SIZE + 1)
    .execute();
  const { items, next } = paged(rows, PAGE_SIZE, (row) => [row.at, row.id]);
  if (items.length === 0) return { items: [], next };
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
    next,
    items: items.map((table) => ({
      ...table,
      players: seated.flatMap(({ table_id, ...player }) => (table_id === table.id ? [listed(player)] : [])),
    })),
  };
}
