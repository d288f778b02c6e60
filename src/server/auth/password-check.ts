// Wrong passwords are slowed for whoever sends them and never for the account, so a guesser cannot lock its owner out.
// They are counted by name and address. A browser that has given the right password before carries a mark, and is
// counted by itself, which frees it from a guesser behind the same address.
import { createHmac, randomBytes } from 'node:crypto';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Refused } from '../../engine/refused.ts';
import { counted } from '../../i18n/phrase.ts';
import { NEEDS_HTTPS } from '../../protocol/accounts.ts';
import type { ServerContext } from '../context.ts';
import { isPlainAndPublic, networkOf } from '../http/caller.ts';
import { RATES } from '../http/rates.ts';
import { readCookie, writeCookie } from './cookies.ts';
import { hashOf } from './identity.ts';
import { passwordMatches } from './passwords.ts';
import { nameKey, USER_COLUMNS, type User } from './users.ts';

const MARK_COOKIE = { name: 'turnhall-device', path: '/api' };
const FREE_TRIES = 5;
const FIRST_WAIT_MS = 2_000;
const LONGEST_WAIT_MS = 5 * 60_000;
const REMEMBERED_MS = 86_400_000;

/** Signed with the password's hash, so that nothing is stored and a new password voids every mark. */
function markOf(passwordHash: string, device: string): string {
  const signature = createHmac('sha256', passwordHash).update(device);
  return `${device}.${signature.digest('base64url')}`;
}

export function markDevice(reply: FastifyReply, passwordHash: string): void {
  const mark = markOf(passwordHash, randomBytes(12).toString('base64url'));
  writeCookie(reply, MARK_COOKIE, mark);
}

function markedDevice(request: FastifyRequest, passwordHash: string): string | undefined {
  const mark = readCookie(request, MARK_COOKIE) ?? '';
  const [device] = mark.split('.');
  // Comparing hashes keeps the time taken from telling how much of a forged mark was right.
  return hashOf(mark) === hashOf(markOf(passwordHash, device)) ? device : undefined;
}

/** A try is counted before it is judged, so that many sent at once, to any nodes, gain nothing. */
async function spendTry({ db, clock }: ServerContext, source: string): Promise<void> {
  for (;;) {
    const now = clock.now();
    const before = await db.selectFrom('password_tries').selectAll().where('source', '=', source).executeTakeFirst();
    if (before && before.tries >= FREE_TRIES && before.next_at > now) {
      const seconds = Math.ceil((before.next_at - now) / 1000);
      throw new Refused('tooFast', `Too many wrong passwords. Try again in ${counted(seconds, 'second', 'seconds')}.`);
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
  if (isPlainAndPublic(request)) throw new Refused('needsHttps', NEEDS_HTTPS, { status: 403 });
}

/** The account with this name or id and this password, or a refusal. */
export async function checkPassword(
  site: ServerContext,
  request: FastifyRequest,
  { password, ...who }: ({ name: string } | { id: string }) & { password: string },
): Promise<User & { passwordHash: string }> {
  const { db, rates } = site;
  refusePlainPassword(request);
  const [column, key] = 'id' in who ? (['id', who.id] as const) : (['name_key', nameKey(who.name)] as const);
  const account = await db
    .selectFrom('users')
    .select([...USER_COLUMNS, 'password_hash as passwordHash'])
    .where(column, '=', key)
    .executeTakeFirst();
  const passwordHash = account?.passwordHash;
  const device = passwordHash ? markedDevice(request, passwordHash) : undefined;
  rates.spend(RATES.passwordsOfAddress, device ?? request.ip);
  // With the hash in it, a reset password starts afresh.
  const source = hashOf(`${device ?? networkOf(request.ip)} ${passwordHash ?? key}`);
  await spendTry(site, source);
  if (!passwordHash || !(await passwordMatches(passwordHash, password)))
    throw new Refused('wrongPassword', 'The name or the password is wrong.');
  await db.deleteFrom('password_tries').where('source', '=', source).execute();
  return { ...account, passwordHash };
}

export async function forgetOldTries({ db, clock }: ServerContext): Promise<void> {
  await db
    .deleteFrom('password_tries')
    .where('next_at', '<', Math.round(clock.now() - REMEMBERED_MS))
    .execute();
}
