// A room's code is short enough to say aloud, and so to guess. Misses are counted for each address. Past the limit,
// right and wrong codes get the same refusal, except from those who can show that they knew the room already.
import { refusal } from '../../engine/refused.ts';
import type { Hello } from '../../protocol/messages.ts';
import { isRelayCode } from '../../protocol/relay-code.ts';
import { isRoomCode, isTableId } from '../../room/opening.ts';
import { authenticate, type Credentials, hashOf } from '../auth/identity.ts';
import type { ServerContext } from '../context.ts';
import { RATES } from '../http/rates.ts';
import type { Database } from '../storage/schema.ts';

const TOPIC = 'room-code-missed';
const VISITS_KEPT = 50_000;

export interface CodeRequester {
  address: string;
  credentials: Credentials;
}

async function exists(db: Database, code: string): Promise<boolean> {
  if (!isRelayCode(code) && !isRoomCode(code)) return false;
  const query = db.selectFrom(isRelayCode(code) ? 'relays' : 'rooms').select('code');
  return !!(await query.where('code', '=', code).executeTakeFirst());
}

/** Whether the room is public, the caller has taken part in it, or they know the id of one of its tables. */
async function isKnown(db: Database, code: string, credentials: Credentials, account = ''): Promise<boolean> {
  if (!isRelayCode(code) && !isRoomCode(code)) return false;
  const person = (await authenticate(db, credentials))?.id ?? '';
  const [table] = account.split('.');
  const proofs = db
    .selectFrom('rooms')
    .select('code')
    .where('code', '=', code)
    .where('listed', '=', 1)
    .unionAll(db.selectFrom('arrivals').select('room as code').where('room', '=', code).where('user_id', '=', person))
    .unionAll(db.selectFrom('relay_guests').select('code').where('code', '=', code).where('user_id', '=', person))
    .unionAll(db.selectFrom('relays').select('code').where('code', '=', code).where('host', '=', person))
    .unionAll(
      db
        .selectFrom('tables')
        .select('room as code')
        .where('room', '=', code)
        .where('id', '=', isTableId(table) ? table : ''),
    );
  return !!(await proofs.executeTakeFirst());
}

/** To be called wherever a caller names a room by its code, before anything is told of it. Throws `Refused`. */
export async function guardRoomCode(
  { db, rates, bus, socketAuth: { visits } }: ServerContext,
  typedCode: string,
  caller: CodeRequester,
  hello: Pick<Hello, 'token' | 'resume'> = {},
): Promise<void> {
  if (!rates.enforced) return;
  const code = typedCode.trim().toUpperCase();
  const credentials = hello.token === undefined ? caller.credentials : { bearer: hello.token };
  const token = credentials.bearer ?? credentials.cookie;
  const visit = token ? hashOf(`${token} ${code}`) : null;
  const found = await exists(db, code);
  // Nothing is awaited between looking at the count and adding to it, so many tries at once gain nothing.
  if (rates.isSpent(RATES.codeMissesOfAddress, caller.address)) {
    if ((visit && visits.has(visit)) || (await isKnown(db, code, credentials, hello.resume?.account))) return;
    throw refusal(429, 'tooFast.roomCodes');
  }
  if (!found) bus.publish(TOPIC, caller.address);
  else if (visit) {
    visits.delete(visit);
    if (visits.add(visit).size > VISITS_KEPT) visits.delete(visits.values().next().value ?? '');
  }
}

/** Every node counts the misses of all, so more nodes give no more tries. */
export function countCodeMisses({ bus, rates }: ServerContext): void {
  bus.subscribe<string>(TOPIC, (address) => rates.count(RATES.codeMissesOfAddress, address));
}
