import { createHash, randomBytes } from 'node:crypto';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Refused } from '../engine/refused.ts';
import type { Person } from '../protocol/scene.ts';
import type { Database } from './storage/schema.ts';

const COOKIE = 'turnhall';
const COOKIE_SECONDS = 400 * 86_400;

const hashOf = (token: string): string =>
  createHash('sha256').update(token).digest('hex');

export async function createGuest(db: Database, name: string): Promise<Person> {
  const id = randomBytes(9).toString('base64url');
  await db
    .insertInto('users')
    .values({ id, name, created_at: Date.now() })
    .execute();
  return { id, name };
}

/** Only the token's hash is stored, so a copy of the database signs nobody in. */
export async function issueToken(
  db: Database,
  person: Person,
): Promise<string> {
  const token = randomBytes(32).toString('base64url');
  await db
    .insertInto('sessions')
    .values({
      token_hash: hashOf(token),
      user_id: person.id,
      created_at: Date.now(),
    })
    .execute();
  return token;
}

export function setTokenCookie(reply: FastifyReply, token: string): void {
  reply.setCookie(COOKIE, token, {
    path: '/',
    httpOnly: true,
    sameSite: 'lax',
    secure: 'auto',
    maxAge: COOKIE_SECONDS,
  });
}

async function holderOf(
  db: Database,
  token: string,
): Promise<Person | undefined> {
  return db
    .selectFrom('sessions')
    .innerJoin('users', 'users.id', 'sessions.user_id')
    .select(['users.id', 'users.name'])
    .where('token_hash', '=', hashOf(token))
    .executeTakeFirst();
}

export interface Credentials {
  bearer?: string;
  cookie?: string;
}

export function credentialsOf({
  headers,
  cookies,
}: FastifyRequest): Credentials {
  return {
    bearer: headers.authorization?.replace(/^bearer\s+/i, ''),
    cookie: cookies[COOKIE],
  };
}

/** Who is calling. A wrong bearer token is refused, while a stale cookie only makes its page a stranger again. */
export async function identify(
  db: Database,
  { bearer, cookie }: Credentials,
): Promise<Person | null> {
  const token = bearer ?? cookie;
  const person = token === undefined ? undefined : await holderOf(db, token);
  if (bearer !== undefined && !person)
    throw new Refused('unknownCaller', 'That token is not valid.');
  return person ?? null;
}

export async function requireCaller(
  db: Database,
  request: FastifyRequest,
): Promise<Person> {
  const person = await identify(db, credentialsOf(request));
  if (!person)
    throw new Refused(
      'unknownCaller',
      'Give a name first, and send the token that you get as "Authorization: Bearer TOKEN".',
    );
  return person;
}
