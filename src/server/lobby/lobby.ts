import { sql } from 'kysely';
import type { ListedTable, Lobby } from '../../protocol/lobby.ts';
import type { Page } from '../../protocol/paging.ts';
import type { ServerContext } from '../context.ts';
import { paged, rowsAfter } from '../http/paging.ts';
import { queuesOf, type StoredTicket } from '../matchmaking/tickets.ts';
import { seatedPlayersAt } from '../rooms/seated-players.ts';
import { lobbyLines } from './lobby-chat.ts';

const PAGE_SIZE = 20;

/** The public tables, newest first: those with a seat to take before the start, or those being played. A banned owner's are left out. */
export async function listedTables(
  { db, library }: ServerContext,
  status: 'open' | 'playing',
  after?: string,
): Promise<Page<ListedTable>> {
  let query = db
    .selectFrom('tables')
    .select(['id', 'room', 'game', 'rated', 'clock', 'bots', 'seats'])
    .select(['free_seats as freeSeats', 'created_at as openedAt'])
    // A partial index serves only a query that spells out its condition.
    .where('listed', '=', sql.lit(1))
    .where('finished_at', 'is', null)
    .where('status', '=', status)
    .where('game', 'in', library.ids)
    .where('damaged', '=', 0)
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('rooms')
            .innerJoin('users', 'users.id', 'rooms.owner')
            .select('code')
            .whereRef('code', '=', 'tables.room')
            .where('banned_at', 'is not', null),
        ),
      ),
    )
    .where(rowsAfter(after, 'desc', 'created_at', 'id'))
    .orderBy('created_at', 'desc')
    .orderBy('id', 'desc')
    .limit(PAGE_SIZE + 1);
  if (status === 'open') query = query.where('free_seats', '>', 0);
  const { items, next } = paged(await query.execute(), PAGE_SIZE, (row) => [row.openedAt, row.id]);
  const sitters = await seatedPlayersAt(db, items, { leavers: false, banned: false });
  return {
    items: items.map(({ bots: _, rated, ...table }, index) => ({
      ...table,
      rated: rated === 1,
      sitters: sitters[index],
    })),
    next,
  };
}

export async function readLobby(context: ServerContext, tickets: readonly StoredTicket[]): Promise<Lobby> {
  const { db, clock } = context;
  return {
    open: await listedTables(context, 'open'),
    playing: await listedTables(context, 'playing'),
    queues: queuesOf(tickets, clock.now()),
    chat: await lobbyLines(db),
  };
}
