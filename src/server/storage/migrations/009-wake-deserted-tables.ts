import { type Kysely, sql } from 'kysely';

/** A paused table that everybody gave up is due for nothing, so it would never be loaded to be ended. */
export async function wakeDesertedTables(db: Kysely<unknown>): Promise<void> {
  await sql`
    update tables set due_at = 0
    where status = 'playing' and due_at is null
      and id in (select table_id from players group by table_id having min(gave_up) = 1)
  `.execute(db);
}
