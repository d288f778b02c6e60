export function sum<Item>(items: readonly Item[], measure: (item: Item) => number): number {
  let total = 0;
  for (const item of items) total += measure(item);
  return total;
}

/** The first item with the highest score, if any scores above the floor. */
export function best<Item>(
  items: readonly Item[],
  score: (item: Item) => number,
  floor = Number.NEGATIVE_INFINITY,
): Item | undefined {
  let found: Item | undefined;
  let highest = floor;
  for (const item of items) {
    const scored = score(item);
    if (scored <= highest) continue;
    found = item;
    highest = scored;
  }
  return found;
}

export function bestFirst<Item>(items: readonly Item[], score: (item: Item) => number): Item[] {
  return items
    .map((item) => ({ item, scored: score(item) }))
    .sort((a, b) => b.scored - a.scored)
    .map(({ item }) => item);
}
