// Wrong passwords are slowed for whoever sends them and never for the account, so a guesser cannot lock its owner out.
// They are counted by name and address. A browser that has given the right password before has a device cookie,
// and is counted by itself, so a guesser behind the same address does not slow it.

import { createHmac, randomBytes } from 'node:crypto';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { refusal } from '../../engine/refused.ts';
import { isPlainAndPublic, networkOf } from '../http/client-address.ts';
import { RATES } from '../http/rates.ts';
import type { AuthContext } from './context.ts';
import { readCookie, writeCookie } from './cookies.ts';
import { hashOf } from './identity.ts';
import { passwordMatches } from './passwords.ts';
import { nameKey, USER_COLUMNS, type User } from './users.ts';

const DEVICE_COOKIE = { name: 'turnhall-device', path: '/api' };
const FREE_TRIES = 5;
const FIRST_WAIT_MS = 2_000;
const LONGEST_WAIT_MS = 5 * 60_000;
const REMEMBERED_MS = 86_400_000;

/** Signed with the password's hash, so that nothing is stored and a new password voids every device cookie. */
function deviceToken(passwordHash: string, device: string): string {
  const signature = createHmac('sha256', passwordHash).update(device);
  return `${device}.${signature.digest('base64url')}`;
}

export function setDeviceCookie(reply: FastifyReply, passwordHash: string): void {
  const mark = deviceToken(passwordHash, randomBytes(12).toString('base64url'));
  writeCookie(reply, DEVICE_COOKIE, mark);
}

function trustedDevice(request: FastifyRequest, passwordHash: string): string | undefined {
  const mark = readCookie(request, DEVICE_COOKIE) ?? '';
  const [device] = mark.split('.');
  // Comparing hashes keeps the time taken from telling how much of a forged cookie was right.
  return hashOf(mark) === hashOf(deviceToken(passwordHash, device)) ? device : undefined;
}

/** A try is counted before it is judged, so that many sent at once, to any nodes, gain nothing. */
async function spendTry({ db, clock }: AuthContext, source: string): Promise<void> {
  for (;;) {
    const now = clock.now();
    const before = await db.selectFrom('password_tries').selectAll().where('source', '=', source).executeTakeFirst();
    if (before && before.tries >= FREE_TRIES && before.next_at > now) {
      const seconds = Math.ceil((before.next_at - now) / 1000);
      throw refusal(429, 'tooFast.passwords', { seconds });
    }
    const tries = (before?.tries ?? 0) + 1;
    const wait = FIRST_WAIT_MS * 2 ** (tries - FREE_TRIES);
    const after = { tries, next_at: Math.round(now + Math.min(wait, LONGEST_WAIT_MS)) };
    const { numInsertedOrUpdatedRows } = await db
      .insertInto('password_tries')
      .values({ source, ...after })
      .onConflict((conflict) =>
        conflict
          .column('source')
          .doUpdateSet(after)
          .where('password_tries.tries', '=', tries - 1),
      )
      .executeTakeFirst();
    if (numInsertedOrUpdatedRows) return;
  }
}

export function refusePlainPassword(request: FastifyRequest): void {
  if (isPlainAndPublic(request)) throw refusal(403, 'needsHttps');
}

/** The account with this name or id and this password, or a refusal. */
export async function checkPassword(
  context: AuthContext,
  request: FastifyRequest,
  { password, ...who }: ({ name: string } | { id: string }) & { password: string },
): Promise<User & { passwordHash: string }> {
  const { db, rates } = context;
  refusePlainPassword(request);
  const [column, key] = 'id' in who ? (['id', who.id] as const) : (['name_key', nameKey(who.name)] as const);
  const account = await db
    .selectFrom('users')
    .select([...USER_COLUMNS, 'password_hash as passwordHash'])
    .where(column, '=', key)
    .executeTakeFirst();
  const passwordHash = account?.passwordHash;
  const device = passwordHash ? trustedDevice(request, passwordHash) : undefined;
  rates.spend(RATES.passwordsOfAddress, device ?? request.ip);
  // With the hash in it, a reset password starts afresh.
  const source = hashOf(`${device ?? networkOf(request.ip)} ${passwordHash ?? key}`);
  await spendTry(context, source);
  if (!passwordHash || !(await passwordMatches(passwordHash, password))) throw refusal(401, 'wrongPassword');
  await db.deleteFrom('password_tries').where('source', '=', source).execute();
  return { ...account, passwordHash };
}

export async function forgetOldTries({ db, clock }: AuthContext): Promise<void> {
  await db
    .deleteFrom('password_tries')
    .where('next_at', '<', Math.round(clock.now() - REMEMBERED_MS))
    .execute();
}
