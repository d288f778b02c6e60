/** A lost connection; PostgreSQL's classes 08, 53, 57 and 58, a read-only standby and a stalled transaction. */
const STORAGE_CODES = /^(ECONN|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|E\w+UNREACH|(08|53|57|58)\w{3}$|25006$|25P03$)/;

/** The `pg` driver gives these no code. */
const POSTGRES_MESSAGES =
  /^Connection terminated|connection error and is not queryable|timeout exceeded when trying to connect|^timeout expired/;

/** The SQLite driver gives all errors one code, and only some of them SQLite's own. */
const SQLITE_MESSAGES = /database is locked|disk is full|disk I\/O error|readonly database|unable to open database/;

/** Whether an error means that the database is away, locked or full, as opposed to a bug. */
export function isStorageFault({ code = '', message }: Error & { code?: string }): boolean {
  if (code === 'ERR_SQLITE_ERROR') return SQLITE_MESSAGES.test(message);
  return STORAGE_CODES.test(code) || POSTGRES_MESSAGES.test(message);
}
