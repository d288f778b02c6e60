const VALUES_A_QUERY = 500;

/** Cuts a list of any length into parts that each fit one query's parameters. */
export function* inParts<Value>(values: readonly Value[]): Generator<Value[]> {
  for (let from = 0; from < values.length; from += VALUES_A_QUERY) yield values.slice(from, from + VALUES_A_QUERY);
}
