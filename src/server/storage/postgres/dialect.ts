// Kysely's dialect, made to work through a pooler and in a database that other programs use too.
import {
  CompiledQuery,
  type DatabaseConnection,
  type DatabaseMetadataOptions,
  type Kysely,
  PostgresAdapter,
  PostgresDialect,
  PostgresDriver,
  PostgresIntrospector,
  type PostgresPool,
  sql,
  type TableMetadata,
  type TransactionSettings,
} from 'kysely';

/** The key that Kysely's own adapter locks. */
const MIGRATION_LOCK = sql.raw('3853314791062309107');

/** Limits are set in each transaction: PgBouncer refuses them at start-up, and lends a session to other clients. */
class LimitingDriver extends PostgresDriver {
  constructor(
    pool: PostgresPool,
    private readonly limits: string,
  ) {
    super({ pool });
  }

  override async beginTransaction(connection: DatabaseConnection, settings: TransactionSettings): Promise<void> {
    const isolation = settings.isolationLevel ? `isolation level ${settings.isolationLevel}` : '';
    await connection.executeQuery(CompiledQuery.raw(`begin ${isolation} ${settings.accessMode ?? ''}; ${this.limits}`));
  }
}

/** A session's lock would stay behind in a pooler. This one ends with the transaction, which the migrations join. */
class TransactionLockAdapter extends PostgresAdapter {
  override async acquireMigrationLock(db: Kysely<unknown>): Promise<void> {
    await sql`begin; select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(db);
  }

  override async releaseMigrationLock(db: Kysely<unknown>): Promise<void> {
    await sql`rollback`.execute(db);
  }
}

/** Sees only the tables that a plain name would reach, and not those of every schema. */
class SearchPathIntrospector extends PostgresIntrospector {
  constructor(private readonly database: Kysely<unknown>) {
    super(database);
  }

  override async getTables(options?: DatabaseMetadataOptions): Promise<TableMetadata[]> {
    const { rows } = await sql<{ name: string }>`select unnest(current_schemas(false)) as name`.execute(this.database);
    return (await super.getTables(options)).filter(({ schema }) => rows.some(({ name }) => name === schema));
  }
}

export function postgresDialect(pool: PostgresPool, settings: Record<string, number>): PostgresDialect {
  const limits = Object.entries(settings).map(([name, value]) => `set local ${name} = ${value};`);
  return Object.assign(new PostgresDialect({ pool }), {
    createDriver: () => new LimitingDriver(pool, limits.join('')),
    createAdapter: () => new TransactionLockAdapter(),
    createIntrospector: (db: Kysely<unknown>) => new SearchPathIntrospector(db),
  });
}
