// Hosted rooms in their guests' lists of games.
import type { MyTable } from '../../protocol/http.ts';
import { distinctNames } from '../../protocol/names.ts';
import type { HostedSummary } from '../../protocol/relay.ts';
import type { ServerContext } from '../context.ts';
import type { Database } from '../storage/schema.ts';

const ROOMS_LISTED = 100;

export async function noteGuest(db: Database, code: string, person: string): Promise<void> {
  await db
    .insertInto('relay_guests')
    .values({ user_id: person, code })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function storeSummary(db: Database, code: string, host: string, summary: HostedSummary): Promise<void> {
  await db
    .updateTable('relays')
    .set({ summary: summary.status === 'finished' ? null : JSON.stringify(summary), seen_at: Date.now() })
    .where('code', '=', code)
    .where('host', '=', host)
    .execute();
}

/** The unfinished tables at which somebody sits in others' browsers. Muting a host takes its rooms off the list. */
export async function hostedTablesOf({ db, library }: ServerContext, person: string): Promise<MyTable[]> {
  const rooms = await db
    .selectFrom('relay_guests')
    .innerJoin('relays', 'relays.code', 'relay_guests.code')
    .innerJoin('users', 'users.id', 'relays.host')
    .select(['relays.code', 'host', 'users.name as hostName', 'summary'])
    .where('user_id', '=', person)
    .where('summary', 'is not', null)
    .where('users.ban_reason', 'is', null)
    .where('host', 'not in', db.selectFrom('mutes').select('muted').where('mutes.user_id', '=', person))
    .orderBy('relays.seen_at', 'desc')
    .limit(ROOMS_LISTED)
    .execute();
  const tables: MyTable[] = [];
  for (const { code, host, hostName, summary } of rooms) {
    const { table, game, status, players, waiting, bots }: HostedSummary = JSON.parse(summary ?? '');
    if (!players.includes(person) || !library.ids.includes(game)) continue;
    const guests = await db
      .selectFrom('relay_guests')
      .innerJoin('users', 'users.id', 'relay_guests.user_id')
      .select(['id', 'name'])
      .where('code', '=', code)
      .where('id', 'in', players)
      .execute();
    const people = distinctNames([{ id: host, name: hostName }, ...guests], () => false);
    const names = players.flatMap((player) => people.get(player) ?? []);
    const myTurn = waiting.includes(person);
    tables.push({ id: `${code}-${table}`, room: code, game, status, names, bots, myTurn, timeLeft: null });
  }
  return tables;
}
