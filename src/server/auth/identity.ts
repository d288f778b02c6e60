// Session tokens, and the user whom each belongs to.

import { createHash, randomBytes } from 'node:crypto';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { refusal } from '../../engine/refused.ts';
import type { Person } from '../../protocol/scene.ts';
import type { Database } from '../storage/schema.ts';
import { clearCookie, readCookie, writeCookie } from './cookies.ts';
import { revokeSessions } from './revocations.ts';
import { bannedRefusal, personOf, USER_COLUMNS, type User } from './users.ts';

const COOKIE = { name: 'turnhall', path: '/' };

export const hashOf = (token: string): string => createHash('sha256').update(token).digest('hex');

/** Only the token's hash is stored, so a copy of the database signs nobody in. */
export async function issueToken(db: Database, person: Pick<Person, 'id'>): Promise<string> {
  const token = randomBytes(32).toString('base64url');
  await db
    .insertInto('sessions')
    .values({ token_hash: hashOf(token), user_id: person.id, created_at: Date.now() })
    .execute();
  return token;
}

export async function revokeToken(db: Database, token: string): Promise<void> {
  await revokeSessions(db, { tokenHash: hashOf(token) });
}

/** Signs somebody out everywhere, or everywhere else. */
export async function revokeTokensOf(db: Database, person: string, except = ''): Promise<void> {
  await revokeSessions(db, { person, except: hashOf(except) });
}

export function setTokenCookie(reply: FastifyReply, token: string): void {
  writeCookie(reply, COOKIE, token);
}

export function clearTokenCookie(reply: FastifyReply): void {
  clearCookie(reply, COOKIE);
}

export interface Credentials {
  bearer?: string;
  cookie?: string;
}

/** Any other scheme, such as Basic, is meant for a proxy, and browsers send it unasked. */
export function bearerOf({ authorization }: FastifyRequest['headers']): string | undefined {
  return authorization?.match(/^bearer(?:\s+|$)(.*)/i)?.[1];
}

export function credentialsOf(request: FastifyRequest): Credentials {
  return { bearer: bearerOf(request.headers), cookie: readCookie(request, COOKIE) };
}

/** Keeps sessions from expiring. Nobody waits for it, and if it fails, the next use tries again. */
export function markUsed(db: Database, tokenHashes: readonly string[]): void {
  if (tokenHashes.length === 0) return;
  const update = db.updateTable('sessions').set({ idle_since: null }).where('token_hash', 'in', tokenHashes);
  update.execute().catch(() => undefined);
}

/** A user, and the token that they came with. */
export type AuthenticatedUser = User & { token: string };

/** Who is calling, banned or not. A wrong bearer token is refused, while a stale cookie only counts as signed out. */
export async function authenticate(db: Database, { bearer, cookie }: Credentials): Promise<AuthenticatedUser | null> {
  const token = bearer ?? cookie;
  if (token === undefined) return null;
  const user = await db
    .selectFrom('sessions')
    .innerJoin('users', 'users.id', 'sessions.user_id')
    .select([...USER_COLUMNS, 'idle_since'])
    .where('token_hash', '=', hashOf(token))
    .executeTakeFirst();
  if (bearer !== undefined && !user) throw refusal(401, 'unknownCaller.badToken');
  if (!user) return null;
  const { idle_since, ...columns } = user;
  if (idle_since !== null) markUsed(db, [hashOf(token)]);
  return { ...columns, token };
}

/** As `authenticate`, but a ban is refused. */
export async function authenticateUnbanned(db: Database, credentials: Credentials): Promise<AuthenticatedUser | null> {
  const user = await authenticate(db, credentials);
  if (user?.ban != null) throw bannedRefusal(user.ban);
  return user;
}

export async function identify(db: Database, credentials: Credentials): Promise<Person | null> {
  const user = await authenticateUnbanned(db, credentials);
  return user && personOf(user);
}

export async function userIdOf(db: Database, request: FastifyRequest): Promise<string | undefined> {
  return (await authenticateUnbanned(db, credentialsOf(request)))?.id;
}

export function requireSignedIn(user: AuthenticatedUser | null): AuthenticatedUser {
  if (user) return user;
  throw refusal(401, 'unknownCaller.signedOut');
}

export async function requireUser(db: Database, request: FastifyRequest): Promise<AuthenticatedUser> {
  return requireSignedIn(await authenticateUnbanned(db, credentialsOf(request)));
}

export async function requirePerson(db: Database, request: FastifyRequest): Promise<Person> {
  return personOf(await requireUser(db, request));
}

export async function requireAccount(db: Database, request: FastifyRequest): Promise<AuthenticatedUser> {
  const user = await requireUser(db, request);
  if (user.kind === 'account') return user;
  throw refusal(403, 'noAccount');
}
