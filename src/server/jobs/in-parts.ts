import { setTimeout as sleep } from 'node:timers/promises';

const VALUES_A_PART = 200;
const REST_MS = 5;

/**
 * Cuts a list of any length into parts that each fit one query, and rests between them. SQLite and socket writes
 * never yield by themselves, so a chore over every socket would otherwise hold up all moves.
 */
export async function* inParts<Value>(values: readonly Value[]): AsyncGenerator<Value[]> {
  for (let from = 0; from < values.length; from += VALUES_A_PART) {
    if (from > 0) await sleep(REST_MS);
    yield values.slice(from, from + VALUES_A_PART);
  }
}
