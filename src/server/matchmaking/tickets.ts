// A ticket is a place in a queue. A person has one at most, and every change to one is made under the queues' lock.

import type { Refused } from '../../engine/refused.ts';
import type { Queue, Ticket } from '../../protocol/lobby.ts';
import type { Person } from '../../protocol/scene.ts';
import { shownName } from '../auth/shown-name.ts';
import { personOf } from '../auth/users.ts';
import type { ServerContext } from '../context.ts';
import { NEWCOMER, ratingOf } from '../ratings/skill.ts';
import { exclusively } from '../storage/lock.ts';
import type { Database } from '../storage/schema.ts';
import { botsStartAt, type QueuedPlayer } from './matching.ts';
import { queueRefusals } from './queue-refusals.ts';

/** Somebody not heard from for this long is not matched. They keep their place until the ticket lapses. */
export const ABSENT_MS = 10_000;
export const LAPSE_MS = 60_000;
const RENEW_MS = 3_000;
const PLAYERS_NAMED = 8;

export interface StoredTicket extends QueuedPlayer {
  person: Person;
  game: string;
  seenAt: number;
  kind: string;
  banned: boolean;
  /** Why they cannot be matched just now. */
  hold: Refused | undefined;
  /** Drawn when they are matched. */
  table: string | null;
  /** Known once that table has been opened. */
  room: string | null;
}

/** The tickets, oldest first: everybody's, or one person's. */
export async function readTickets(
  { db, library }: Pick<ServerContext, 'db' | 'library'>,
  person?: string,
): Promise<StoredTicket[]> {
  const all = db
    .selectFrom('tickets')
    .innerJoin('users', 'users.id', 'tickets.user_id')
    .leftJoin('tables', 'tables.id', 'tickets.table_id')
    .select(['user_id', 'name', 'kind', 'banned_at', 'tickets.game', 'rating'])
    .select(['since', 'tickets.seen_at', 'bots_since', 'table_id', 'room'])
    .orderBy('since');
  const rows = await (person === undefined ? all : all.where('user_id', '=', person)).execute();
  if (rows.length === 0) return [];
  const unmatched = rows.flatMap(({ user_id, table_id }) => (table_id === null ? [user_id] : []));
  const holds = await queueRefusals({ db, library }, unmatched);
  const holders = db.selectFrom('tickets').select('user_id');
  const mutes = await db
    .selectFrom('mutes')
    .selectAll()
    .where('user_id', 'in', holders)
    .where('muted', 'in', holders)
    .execute();
  return rows.map(({ user_id: id, name, kind, game, rating, since, ...row }) => ({
    person: personOf({ id, name, kind }),
    kind,
    game,
    rating,
    since,
    muted: new Set(mutes.flatMap(({ user_id, muted }) => (user_id === id ? [muted] : []))),
    hold: holds.get(id),
    seenAt: row.seen_at,
    botsSince: row.bots_since,
    banned: row.banned_at !== null,
    table: row.table_id,
    room: row.room,
  }));
}

export const isWaiting = (ticket: StoredTicket, now: number): boolean =>
  ticket.table === null && !ticket.banned && !ticket.hold && now - ticket.seenAt < ABSENT_MS;

export function ticketView(held: StoredTicket | undefined, language: string): Ticket | null {
  if (!held) return null;
  const { game, since, botsSince, table: id, room } = held;
  const table = id !== null && room !== null ? { id, room } : null;
  const hold = held.hold?.toProblem(language);
  return { game, since, bots: botsSince !== null, hold, table };
}

/** The queues that people wait in. Programs wait apart, and are not shown. */
export function queuesOf(tickets: readonly StoredTicket[], now: number): Queue[] {
  const people = tickets.filter((ticket) => isWaiting(ticket, now) && !ticket.person.program);
  return [...new Set(people.map(({ game }) => game))].map((game) => {
    const queue = people.filter((ticket) => ticket.game === game);
    return {
      game,
      count: queue.length,
      waiting: queue.slice(0, PLAYERS_NAMED).map(({ person: { id, name }, kind, rating, since }) => ({
        person: id,
        ...shownName(id, name, kind),
        rating,
        since,
      })),
      botsAt: botsStartAt(queue),
    };
  });
}

/** Asking again for the same game keeps one's place. A ticket that is matched stays as it is until its holder leaves the queue. */
export function joinQueue(
  { db, clock, library }: ServerContext,
  person: string,
  { game, bots }: { game: string; bots: boolean },
): Promise<void> {
  return exclusively(db, 'queues', async (transaction) => {
    const [held] = await readTickets({ db: transaction, library }, person);
    if (held?.table) return;
    const hold = (await queueRefusals({ db: transaction, library }, [person])).get(person);
    if (hold) throw hold;
    const kept = held?.game === game ? held : undefined;
    const rated = await transaction
      .selectFrom('ratings')
      .select('rating')
      .where('user_id', '=', person)
      .where('game', '=', game)
      .executeTakeFirst();
    const now = clock.now();
    const fields = {
      game,
      rating: rated?.rating ?? ratingOf(NEWCOMER),
      since: kept?.since ?? now,
      seen_at: now,
      bots_since: bots ? (kept?.botsSince ?? now) : null,
    };
    await transaction
      .insertInto('tickets')
      .values({ user_id: person, ...fields })
      .onConflict((conflict) => conflict.column('user_id').doUpdateSet(fields))
      .execute();
  });
}

/** Returns the ticket as it was, for it may have been matched a moment ago. Until its table is open it must stay. */
export function leaveQueue({ db, library }: ServerContext, person: string): Promise<StoredTicket | undefined> {
  return exclusively(db, 'queues', async (transaction) => {
    const [held] = await readTickets({ db: transaction, library }, person);
    if (held && (held.table === null || held.room !== null))
      await transaction.deleteFrom('tickets').where('user_id', '=', person).execute();
    return held;
  });
}

export async function markSeen(db: Database, people: readonly string[], at: number): Promise<void> {
  if (people.length === 0) return;
  await exclusively(db, 'queues', (transaction) =>
    transaction
      .updateTable('tickets')
      .set({ seen_at: at })
      .where('user_id', 'in', people)
      .where('table_id', 'is', null)
      .execute(),
  );
}

/** Notes that these tickets' holders are still here. */
export function renewTickets({ db, clock }: ServerContext, tickets: readonly StoredTicket[]): Promise<void> {
  const now = clock.now();
  const due = tickets.filter(({ table, seenAt }) => table === null && now - seenAt >= RENEW_MS);
  return markSeen(
    db,
    due.map(({ person }) => person.id),
    now,
  );
}
