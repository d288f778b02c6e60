import { Kysely, sql } from 'kysely';
import { Refused } from '../../../engine/refused.ts';
import type { OpenOptions } from '../open-options.ts';
import type { Database, Schema } from '../schema.ts';
import { postgresDialect } from './dialect.ts';
import { postgresPool, QUERY_MS } from './pool.ts';

/** A node that freezes or is cut off in mid-commit holds its tables' locks no longer than this. */
const SERVER_LIMITS = { idle_in_transaction_session_timeout: 10_000, statement_timeout: QUERY_MS };
/** A migration or a copy may take long over one statement. */
const COMMAND_LIMITS = { idle_in_transaction_session_timeout: 60_000 };

export async function openPostgres(url: string, { signal }: OpenOptions): Promise<Database> {
  if (!/^postgres(ql)?:\/\//.test(url)) {
    throw new Refused('badDatabase', 'The value of --database must be an address like postgres://user@host/name.');
  }
  const dialect = postgresDialect(postgresPool(url, signal), signal ? SERVER_LIMITS : COMMAND_LIMITS);
  const db = new Kysely<Schema>({ dialect });
  try {
    await sql`select 1`.execute(db);
    return db;
  } catch (error) {
    await db.destroy();
    const { message, code } = error as NodeJS.ErrnoException;
    throw new Refused('databaseUnreachable', `Turnhall cannot open the PostgreSQL database: ${message || code}.`);
  }
}
