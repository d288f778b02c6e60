// Who hosts which code.
import { type Refused, refusal } from '../../engine/refused.ts';
import { safeName } from '../../protocol/names.ts';
import { RELAY_LIMITS } from '../../protocol/relay.ts';
import type { Person } from '../../protocol/scene.ts';
import type { ServerContext } from '../context.ts';
import { RATES } from '../http/rates.ts';
import type { Database } from '../storage/schema.ts';

const DAY_MS = 86_400_000;

export const notHost = (): Refused => refusal(403, 'notHost');

export async function hostOf(db: Database, code: string): Promise<Person | undefined> {
  const host = await db
    .selectFrom('relays')
    .innerJoin('users', 'users.id', 'relays.host')
    .select(['users.id', 'users.name'])
    .where('code', '=', code)
    .executeTakeFirst();
  return host && { id: host.id, name: safeName(host) };
}

/** A free code goes to whoever asks first. Throws `Refused` if it is somebody else's. */
export async function claim({ db, rates }: ServerContext, code: string, host: string): Promise<void> {
  if (!(await hostOf(db, code))) rates.spend(RATES.tablesOfPerson, host);
  const seen = { seen_at: Date.now() };
  const held = await db
    .insertInto('relays')
    .values({ code, host, ...seen })
    .onConflict((taken) => taken.column('code').doUpdateSet(seen).where('relays.host', '=', host))
    .returning('code')
    .executeTakeFirst();
  if (!held) throw notHost();
}

export async function freeIdleCodes(db: Database): Promise<void> {
  await db
    .deleteFrom('relays')
    .where('seen_at', '<', Date.now() - RELAY_LIMITS.idleDays * DAY_MS)
    .execute();
  await db.deleteFrom('relay_guests').where('code', 'not in', db.selectFrom('relays').select('code')).execute();
}
