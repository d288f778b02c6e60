// Matching takes two commits: the first writes a new table's id on a group's tickets, and the second opens that
// table. Any node finishes what another left half done, and the log's key lets only one of them open it.
import { randomTableId } from '../../room/opening.ts';
import type { ServerContext } from '../context.ts';
import { exclusively } from '../storage/lock.ts';
import type { Database } from '../storage/schema.ts';
import { formGroups } from './matching.ts';
import { isWaiting, LAPSE_MS, readTickets, type StoredTicket } from './tickets.ts';

/** Published when the queues or the lobby's chat have changed. */
export const LOBBY_TOPIC = 'lobby';

const BOT_LEVEL = 'normal';

const holdersOf = (tickets: readonly StoredTicket[]): string[] => tickets.map(({ person }) => person.id);

const isUnopened = ({ table, room }: StoredTicket): boolean => table !== null && room === null;

function planOf(
  { library, clock }: ServerContext,
  tickets: readonly StoredTicket[],
): { lapsed: StoredTicket[]; groups: StoredTicket[][] } {
  const now = clock.now();
  const { manifests } = library;
  const lapsed = tickets.filter(
    (ticket) =>
      manifests.every(({ id }) => id !== ticket.game) || (now - ticket.seenAt >= LAPSE_MS && !isUnopened(ticket)),
  );
  const groups = manifests.flatMap(({ id, seats }) => {
    const queue = tickets.filter((ticket) => ticket.game === id && isWaiting(ticket, now));
    const people = queue.filter(({ person }) => !person.program);
    const programs = queue.filter(({ person }) => person.program);
    return [people, programs].flatMap((pool) => formGroups(pool, seats.usual, now));
  });
  return { lapsed, groups };
}

async function claim(context: ServerContext, db: Database): Promise<void> {
  const { lapsed, groups } = planOf(context, await readTickets({ ...context, db }));
  if (lapsed.length > 0) await db.deleteFrom('tickets').where('user_id', 'in', holdersOf(lapsed)).execute();
  for (const group of groups)
    await db
      .updateTable('tickets')
      .set({ table_id: randomTableId(context.host.services) })
      .where('user_id', 'in', holdersOf(group))
      .execute();
}

async function openTable({ host, library }: ServerContext, id: string, group: readonly StoredTicket[]): Promise<void> {
  const [{ game, person: owner }, ...others] = group;
  const seats = library.entry(game).manifest.seats.usual;
  const bots = Array<string>(Math.max(0, seats - group.length)).fill(BOT_LEVEL);
  const amongStrangers = others.length > 0;
  await host.open(
    owner,
    {
      game,
      seats,
      rated: bots.length === 0,
      clock: amongStrangers ? { kind: 'live', scale: 1 } : { kind: 'none' },
      pace: 'normal',
      shuffleSeats: true,
      listed: amongStrangers,
      company: [...others.map(({ person }) => person), ...bots],
    },
    id,
  );
}

/** Seats whoever can be seated. While nobody waits, it costs one query of an empty table. */
export async function makeMatches(context: ServerContext): Promise<void> {
  const { db, bus } = context;
  let tickets = await readTickets(context);
  if (tickets.length === 0) return;
  const { lapsed, groups } = planOf(context, tickets);
  if (lapsed.length > 0 || groups.length > 0) {
    await exclusively(db, 'queues', (transaction) => claim(context, transaction));
    tickets = await readTickets(context);
  }
  const unopened = tickets.filter(isUnopened);
  const ids = new Set(unopened.flatMap(({ table }) => table ?? []));
  const openings = await Promise.allSettled(
    [...ids].map((id) =>
      openTable(
        context,
        id,
        unopened.filter(({ table }) => table === id),
      ),
    ),
  );
  if (ids.size > 0) bus.publish(LOBBY_TOPIC);
  for (const opening of openings) if (opening.status === 'rejected') throw opening.reason;
}
