// Guests, accounts and programs are all rows of `users`, so a guest who registers keeps their id and all that points to it.

import { randomBytes } from 'node:crypto';
import type { Insertable } from 'kysely';
import { type Refused, refusal } from '../../engine/refused.ts';
import { listedName } from '../../protocol/names.ts';
import { lookOf } from '../../protocol/names-alike.ts';
import type { Person } from '../../protocol/scene.ts';
import { type Database, type Flag, flag, type Schema } from '../storage/schema.ts';

export interface User {
  id: string;
  name: string;
  kind: 'guest' | 'account' | 'program' | 'deleted';
  admin: Flag;
  /** The reason, if they are banned. */
  ban: string | null;
}

export const USER_COLUMNS = ['users.id', 'users.name', 'users.kind', 'users.admin', 'users.ban_reason as ban'] as const;

export function personOf({ id, name, kind }: Pick<User, 'id' | 'name' | 'kind'>): Person {
  return kind === 'program' ? { id, name, program: true } : { id, name };
}

export const bannedRefusal = (reason: string): Refused => refusal(403, 'banned.user', { reason });

export const noSuchUser = (): Refused => refusal(404, 'noSuchUser');

const nameTaken = (): Refused => refusal(409, 'nameTaken');

const UNSEEN = /[\p{White_Space}\p{Default_Ignorable_Code_Point}]/gu;

/** The same for names that differ only in case, spacing or Unicode form. Going through both cases makes ẞ, ß and ss meet. */
export function nameKey(name: string): string {
  return name.normalize('NFKD').replace(UNSEEN, '').toLowerCase().toUpperCase().normalize('NFKC');
}

export function userNamed(db: Database, name: string): Promise<User | undefined> {
  return db.selectFrom('users').select(USER_COLUMNS).where('name_key', '=', nameKey(name)).executeTakeFirst();
}

const keysOf = (name: string): { name_key: string; name_look: string } => ({
  name_key: nameKey(name),
  name_look: lookOf(name),
});

async function isTaken(db: Database, name: string): Promise<boolean> {
  const { name_key, name_look } = keysOf(name);
  const query = db.selectFrom('users').select('id');
  return !!(await query
    .where((row) => row.or([row('name_key', '=', name_key), row('name_look', '=', name_look)]))
    .executeTakeFirst());
}

export async function userWithId(db: Database, id: string): Promise<User> {
  const user = await db
    .selectFrom('users')
    .select(USER_COLUMNS)
    .where('id', '=', id)
    .where('kind', '!=', 'deleted')
    .executeTakeFirst();
  if (!user) throw noSuchUser();
  return user;
}

/** The unique index settles a race for a name. Each database words that differently, so the winner is looked up. */
async function claiming<Value>(db: Database, name: string, write: Promise<Value>): Promise<Value> {
  try {
    return await write;
  } catch (error) {
    throw (await isTaken(db, name)) ? nameTaken() : error;
  }
}

async function insertUser(db: Database, row: Omit<Insertable<Schema['users']>, 'id' | 'created_at'>): Promise<User> {
  const id = randomBytes(9).toString('base64url');
  await db
    .insertInto('users')
    .values({ id, created_at: Date.now(), ...row })
    .execute();
  return { id, name: row.name, kind: row.kind ?? 'guest', admin: 0, ban: null };
}

/** Guests may share a name with each other, but not pass for an account. */
export async function createGuest(db: Database, name: string): Promise<Person> {
  if (await isTaken(db, name)) throw nameTaken();
  return personOf(await insertUser(db, { name }));
}

/** Makes an account, out of a guest if one is given. */
export async function createAccount(
  db: Database,
  { name, passwordHash }: { name: string; passwordHash: string },
  guest?: string,
): Promise<Person> {
  const row = { name, ...keysOf(name), kind: 'account', password_hash: passwordHash } as const;
  if (guest === undefined) return personOf(await claiming(db, name, insertUser(db, row)));
  const update = db.updateTable('users').set(row).where('id', '=', guest).where('kind', '=', 'guest');
  const { numUpdatedRows } = await claiming(db, name, update.executeTakeFirst());
  if (!numUpdatedRows) throw refusal(409, 'notGuest');
  return { id: guest, name };
}

export async function createProgram(db: Database, name: string, keeper: string): Promise<Person> {
  const row = { name, ...keysOf(name), keeper };
  return personOf(await claiming(db, name, insertUser(db, { ...row, kind: 'program' })));
}

export function programsOf(db: Database, keeper: string): Promise<User[]> {
  return db.selectFrom('users').select(USER_COLUMNS).where('keeper', '=', keeper).orderBy('created_at').execute();
}

export async function setAdmin(db: Database, id: string, admin: boolean): Promise<void> {
  await db
    .updateTable('users')
    .set({ admin: flag(admin) })
    .where('id', '=', id)
    .execute();
}

/** Bans somebody for a reason, or lifts their ban with null. It applies to their programs too. */
export async function setBan(db: Database, id: string, reason: string | null): Promise<void> {
  await db
    .updateTable('users')
    .set({ ban_reason: reason, banned_at: reason === null ? null : Date.now() })
    .where((row) => row.or([row('id', '=', id), row('keeper', '=', id)]))
    .execute();
}

export async function mutedBy(db: Database, person: string): Promise<Person[]> {
  const muted = await db
    .selectFrom('mutes')
    .innerJoin('users', 'users.id', 'mutes.muted')
    .select(['id', 'name', 'kind'])
    .where('user_id', '=', person)
    .orderBy('name')
    .execute();
  return muted.map((user) => ({ id: user.id, name: listedName(user) }));
}
