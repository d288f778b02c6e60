import { CompiledQuery } from 'kysely';
import { isStorageFault } from '../faults.ts';
import type { LogRow, LogWrite, LogWriter, Statement } from '../log-writes.ts';
import type { Database } from '../schema.ts';

/** PostgreSQL rolled the commit back to let another node's through, so it can be tried again. */
const DEADLOCK = '40P01';

/** Nodes that lock their logs in one order seldom wait for each other in a circle. */
const INSERT = `with moves as (
    select (move->>0) as log, (move->>1)::integer as position, move->>2 as body,
      (move->>3)::bigint as due_at, (move->>4)::integer as waiting, move->>5 as deadlines
    from json_array_elements($1::json) as move
  ), stored as (
    insert into log (log, position, body) select log, position, body from moves order by log
    on conflict do nothing returning log
  ), due as (
    update tables set due_at = moves.due_at, waiting = moves.waiting, deadlines = moves.deadlines
    from moves join stored using (log)
    where tables.id = moves.log and moves.waiting is not null
  ) select log from stored`;

const SAVEPOINT = { sql: 'savepoint appends', parameters: [] };
const BACK_TO_SAVEPOINT = { sql: 'rollback to savepoint appends', parameters: [] };

async function run(db: Database, { sql, parameters }: Statement): Promise<{ log: string }[]> {
  return (await db.executeQuery<{ log: string }>(CompiledQuery.raw(sql, [...parameters]))).rows;
}

/** Gives the logs whose position was free. */
async function insert(db: Database, rows: LogRow[]): Promise<string[]> {
  return (await run(db, { sql: INSERT, parameters: [JSON.stringify(rows)] })).map(({ log }) => log);
}

async function writeWhole(db: Database, [rows, projections = []]: LogWrite): Promise<boolean> {
  await run(db, SAVEPOINT);
  // A new table's row is made by its projections, so its due time is set after them.
  const stored = await insert(
    db,
    rows.map(([log, position, body]) => [log, position, body]),
  );
  if (stored.length < rows.length) {
    await run(db, BACK_TO_SAVEPOINT);
    return false;
  }
  for (const statement of projections) await run(db, statement);
  for (const [log, , , due_at, waiting, deadlines] of rows)
    if (waiting !== undefined)
      await db.updateTable('tables').set({ due_at, waiting, deadlines }).where('id', '=', log).execute();
  return true;
}

/** Plain moves go in one statement, which needs no transaction. Anything more shares one beside it. */
export function postgresLogWriter(db: Database): LogWriter {
  type Outcomes = Map<LogWrite, boolean | Error>;

  async function writeMoves(moves: LogWrite[]): Promise<boolean[]> {
    const stored = new Set(
      await insert(
        db,
        moves.map(([[row]]) => row),
      ),
    );
    return moves.map(([[[log]]]) => stored.has(log));
  }

  function writeOthers(writes: LogWrite[]): Promise<boolean[]> {
    return db.transaction().execute(async (transaction) => {
      const outcomes: boolean[] = [];
      for (const write of writes) outcomes.push(await writeWhole(transaction, write));
      return outcomes;
    });
  }

  async function settle(writes: LogWrite[], write: typeof writeMoves, outcomes: Outcomes): Promise<void> {
    if (writes.length === 0) return;
    try {
      for (const [index, outcome] of (await write(writes)).entries()) outcomes.set(writes[index], outcome);
    } catch (error) {
      if ((error as { code?: string }).code === DEADLOCK) return settle(writes, write, outcomes);
      if (writes.length === 1 || isStorageFault(error as Error))
        for (const each of writes) outcomes.set(each, error as Error);
      else {
        // One table's rows are at fault. Halving the batch finds it in few commits, and stores the others.
        await settle(writes.slice(0, writes.length >> 1), write, outcomes);
        await settle(writes.slice(writes.length >> 1), write, outcomes);
      }
    }
  }

  return {
    async writeLogs(writes) {
      const moves = new Map<string, LogWrite>();
      const others: LogWrite[] = [];
      for (const write of writes) {
        const [rows, projections] = write;
        if (rows.length === 1 && !projections && !moves.has(rows[0][0])) moves.set(rows[0][0], write);
        else others.push(write);
      }
      others.sort(([[[a]]], [[[b]]]) => (a < b ? -1 : 1));
      const outcomes: Outcomes = new Map();
      await Promise.all([settle([...moves.values()], writeMoves, outcomes), settle(others, writeOthers, outcomes)]);
      return writes.map((write) => outcomes.get(write) ?? false);
    },
  };
}
