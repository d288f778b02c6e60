// Wrong passwords are slowed for whoever sends them and never for the account, so a guesser cannot lock its owner out.
// They are counted by name and address. A browser that has given the right password before carries a mark, and is
// counted by itself, which frees it from a guesser behind the same address.
import { createHmac, randomBytes } from 'node:crypto';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Refused } from '../../engine/refused.ts';
import { counted } from '../../engine/words.ts';
import { RATES } from '../http/rates.ts';
import type { Site } from '../site.ts';
import { COOKIE_OPTIONS, hashOf } from './identity.ts';
import { passwordMatches } from './passwords.ts';
import { nameKey, USER_COLUMNS, type User } from './users.ts';

const MARK_COOKIE = 'turnhall-device';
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
  reply.setCookie(MARK_COOKIE, mark, { ...COOKIE_OPTIONS, path: '/api' });
}

function markedDevice({ cookies }: FastifyRequest, passwordHash: string): string | undefined {
  const mark = cookies[MARK_COOKIE] ?? '';
  const [device] = mark.split('.');
  // Comparing hashes keeps the time taken from telling how much of a forged mark was right.
  return hashOf(mark) === hashOf(markOf(passwordHash, device)) ? device : undefined;
}

/** A try is counted before it is judged, so that many sent at once, to any nodes, gain nothing. */
async function spendTry({ db, clock }: Site, source: string): Promise<void> {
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

/** The account with this name and password, or a refusal. */
export async function checkPassword(
  site: Site,
  request: FastifyRequest,
  { name, password }: { name: string; password: string },
): Promise<User & { passwordHash: string }> {
  const { db, rates } = site;
  const key = nameKey(name);
  const account = await db
    .selectFrom('users')
    .select([...USER_COLUMNS, 'password_hash as passwordHash'])
    .where('name_key', '=', key)
    .executeTakeFirst();
  const passwordHash = account?.passwordHash;
  const device = passwordHash ? markedDevice(request, passwordHash) : undefined;
  rates.spend(RATES.passwordsOfAddress, device ?? request.ip);
  // With the hash in it, a reset password starts afresh.
  const source = hashOf(`${device ?? request.ip} ${passwordHash ?? key}`);
  await spendTry(site, source);
  if (!passwordHash || !(await passwordMatches(passwordHash, password)))
    throw new Refused('wrongPassword', 'The name or the password is wrong.');
  await db.deleteFrom('password_tries').where('source', '=', source).execute();
  return { ...account, passwordHash };
}

export async function forgetOldTries({ db, clock }: Site): Promise<void> {
  await db
    .deleteFrom('password_tries')
    .where('next_at', '<', Math.round(clock.now() - REMEMBERED_MS))
    .execute();
}
