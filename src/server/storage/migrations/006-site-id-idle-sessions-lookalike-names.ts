import type { Kysely } from 'kysely';
import { tagOf } from '../../../protocol/names.ts';
import { lookOf } from '../../../protocol/names-alike.ts';
import { key, required } from './columns.ts';

interface Users {
  users: { id: string; name: string; created_at: number; name_key: string | null; name_look: string | null };
}

/** Of accounts that look alike, the oldest keeps the name. The others show their tags, and sign in as before. */
async function fillLooks(db: Kysely<Users>): Promise<void> {
  const named = db.selectFrom('users').select(['id', 'name']).where('name_key', 'is not', null);
  const taken = new Set<string>();
  for (const { id, name: typed } of await named.orderBy('created_at').orderBy('id').execute()) {
    const name = taken.has(lookOf(typed)) ? `${typed} ${tagOf(id)}` : typed;
    const look = lookOf(name);
    await db
      .updateTable('users')
      .set({ name, name_look: taken.has(look) ? null : look })
      .where('id', '=', id)
      .execute();
    taken.add(look);
  }
}

export async function addSiteIdAndUserColumns(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  const statements = [
    schema.createTable('site').addColumn('id', 'smallint', key).addColumn('cookie_id', 'text', required),
    schema.alterTable('sessions').addColumn('idle_since', 'bigint'),
    schema.createIndex('sessions_by_idleness').on('sessions').column('idle_since'),
    schema.alterTable('users').addColumn('name_look', 'text'),
    schema.createIndex('users_by_look').on('users').column('name_look').unique(),
  ];
  for (const statement of statements) await statement.execute();
  await fillLooks(db as Kysely<Users>);
}
