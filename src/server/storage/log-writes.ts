// Appends as plain rows and statements, which cost little to hand to another thread.
import type { Append } from '../../room/services.ts';
import { projectionsOf } from './projections.ts';
import type { Database } from './schema.ts';

export interface Statement {
  sql: string;
  parameters: readonly unknown[];
}

/** The last three are there if they change in the table's row. */
export type LogRow = [
  log: string,
  position: number,
  body: string,
  dueAt?: number | null,
  waiting?: number,
  deadlines?: string,
];

/** What one command appends. It is stored whole or not at all. */
export type LogWrite = [rows: LogRow[], projections?: Statement[]];

export interface LogWriter {
  /** Stores them durably. For each: whether its positions were free, or why it alone failed. */
  writeLogs(writes: LogWrite[]): Promise<(boolean | Error)[]>;
}

export function logWriteOf(db: Database, appends: readonly Append[]): LogWrite {
  const rows: LogRow[] = [];
  const projections: Statement[] = [];
  for (const append of appends) {
    const { log, position, commit, due } = append;
    const body = JSON.stringify(commit);
    rows.push(due ? [log, position, body, due.at, due.seats, due.deadlines] : [log, position, body]);
    for (const query of projectionsOf(db, append)) {
      const { sql, parameters } = query.compile();
      projections.push({ sql, parameters });
    }
  }
  return projections.length > 0 ? [rows, projections] : [rows];
}
