/** SQLite out of room or unable to write; a lost connection; PostgreSQL's classes 08, 53 and 57. */
const STORAGE_CODES =
  /^(SQLITE_(FULL|IOERR|BUSY|READONLY|CANTOPEN)|ECONN|EPIPE|ETIMEDOUT|E\w+UNREACH|(08|53|57)\w{3}$)/;

/** The `pg` driver gives these no code. */
const STORAGE_MESSAGES =
  /^Connection terminated|connection error and is not queryable|timeout exceeded when trying to connect/;

/** Whether an error means that the database is away or full, as opposed to a bug. */
export function isStorageFault({ code = '', message }: Error & { code?: string }): boolean {
  return STORAGE_CODES.test(code) || STORAGE_MESSAGES.test(message);
}
