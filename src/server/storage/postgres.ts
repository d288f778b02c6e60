import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { Refused } from '../../engine/refused.ts';
import type { Database, Schema } from './schema.ts';

const CONNECT_MS = 5_000;
/** A node that freezes in mid-commit holds its tables' locks no longer than this. */
const STALLED_TRANSACTION_MS = 30_000;

/** Every 64-bit number that is stored, a time or a count, fits a JavaScript number. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);
types.setTypeParser(pg.types.builtins.NUMERIC, Number);

export async function openPostgres(url: string): Promise<Database> {
  if (!/^postgres(ql)?:\/\//.test(url)) {
    throw new Refused('badDatabase', 'The value of --database must be an address like postgres://user@host/name.');
  }
  const pool = new pg.Pool({
    connectionString: url,
    types,
    keepAlive: true,
    connectionTimeoutMillis: CONNECT_MS,
    idle_in_transaction_session_timeout: STALLED_TRANSACTION_MS,
  });
  // A lost connection fails the query that is using it. Unheard, the same event would end the process.
  const ignore = (): void => undefined;
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));

  const db = new Kysely<Schema>({ dialect: new PostgresDialect({ pool }) });
  try {
    await sql`select 1`.execute(db);
    return db;
  } catch (error) {
    await db.destroy();
    const { message, code } = error as NodeJS.ErrnoException;
    throw new Refused('databaseUnreachable', `Turnhall cannot open the PostgreSQL database: ${message || code}.`);
  }
}
