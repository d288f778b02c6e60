// The thread that holds one SQLite connection. It answers each request in turn, and knows nothing of Kysely.
import { parentPort, workerData } from 'node:worker_threads';
import { DatabaseSync, type StatementSyncInstance } from '@photostructure/sqlite';
import type { LogWrite, Statement } from '../log-writes.ts';

export type Request = Statement | { writes: LogWrite[] };
export interface Fault {
  fault: { code?: string; message: string };
}

const STATEMENTS_KEPT = 500;
const INSERT = 'insert into log (log, position, body) values (?, ?, ?) on conflict do nothing';
const UPDATE_DUE = 'update tables set due_at = ?, waiting = ?, deadlines = ? where id = ?';

const connection = new DatabaseSync(workerData.file);
const statements = new Map<string, { statement: StatementSyncInstance; reads: boolean }>();
let configured = false;

function prepared(sql: string): { statement: StatementSyncInstance; reads: boolean } {
  const known = statements.get(sql);
  if (known) return known;
  if (statements.size >= STATEMENTS_KEPT) statements.clear();
  const statement = connection.prepare(sql);
  const fresh = { statement, reads: statement.columns().length > 0 };
  statements.set(sql, fresh);
  return fresh;
}

const run = (sql: string, ...parameters: unknown[]): number =>
  Number(prepared(sql).statement.run(...parameters).changes);

function query({ sql, parameters }: Statement): unknown {
  // After a full disk SQLite has rolled back by itself.
  if (sql === 'rollback' && !connection.isTransaction) return { rows: [] };
  const { statement, reads } = prepared(sql);
  if (reads) return { rows: statement.all(...parameters) };
  return { rows: [], numAffectedRows: BigInt(run(sql, ...parameters)) };
}

const faultOf = (error: unknown): Fault => {
  const { code, message } = error as NodeJS.ErrnoException;
  return { fault: { code, message } };
};

/** False if a position is taken. */
function write([rows, projections]: LogWrite): boolean {
  for (const [log, position, body] of rows) if (run(INSERT, log, position, body) === 0) return false;
  for (const { sql, parameters } of projections ?? []) run(sql, ...parameters);
  for (const [log, , , dueAt, waiting, deadlines] of rows)
    if (waiting !== undefined) run(UPDATE_DUE, dueAt, waiting, deadlines, log);
  return true;
}

/** A write that fails takes nothing of another's with it. A plain move is one row, and needs no savepoint. */
function writeAlone(each: LogWrite): boolean | Fault {
  if (each[0].length === 1 && !each[1]) return write(each);
  run('savepoint appends');
  let outcome: boolean | Fault;
  try {
    outcome = write(each);
  } catch (error) {
    if (!connection.isTransaction) throw error;
    outcome = faultOf(error);
  }
  if (outcome !== true) run('rollback to appends');
  run('release appends');
  return outcome;
}

function commit(writes: LogWrite[]): (boolean | Fault)[] {
  run('begin immediate');
  try {
    const outcomes = writes.map(writeAlone);
    run('commit');
    return outcomes;
  } finally {
    if (connection.isTransaction) run('rollback');
  }
}

parentPort?.on('message', (request: Request | null) => {
  if (request === null) {
    connection.close();
    parentPort?.close();
    return;
  }
  try {
    if (!configured) connection.exec(workerData.pragmas);
    configured = true;
    parentPort?.postMessage('writes' in request ? commit(request.writes) : query(request));
  } catch (error) {
    parentPort?.postMessage(faultOf(error));
  }
});
