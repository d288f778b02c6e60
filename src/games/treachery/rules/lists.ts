// Lists that may hold several copies of an item, as a hand does.

export function countOf<Item>(items: readonly Item[], item: Item): number {
  let count = 0;
  for (const other of items) if (other === item) count++;
  return count;
}

/** Takes out one copy, if there is one. */
export function remove<Item>(items: Item[], item: Item): boolean {
  const index = items.indexOf(item);
  if (index < 0) return false;
  // This is on the path of every answer, and `splice` would build an array of what it removes.
  for (let place = index + 1; place < items.length; place++) items[place - 1] = items[place];
  items.pop();
  return true;
}

/** What is left after taking out one copy for each of `taken`. */
export function without<Item>(items: readonly Item[], taken: readonly Item[]): Item[] {
  const left = [...items];
  for (const item of taken) remove(left, item);
  return left;
}
