import { setTimeout as sleep } from 'node:timers/promises';

const BATCH_SIZE = 200;
const REST_MS = 5;

/**
 * Cuts a list of any length into parts that each fit one query, and rests between them. SQLite and socket writes
 * never yield by themselves, so a job over every socket would otherwise hold up all moves.
 */
export async function* inBatches<Value>(values: readonly Value[]): AsyncGenerator<Value[]> {
  for (let from = 0; from < values.length; from += BATCH_SIZE) {
    if (from > 0) await sleep(REST_MS);
    yield values.slice(from, from + BATCH_SIZE);
  }
}
