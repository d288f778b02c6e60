const linesOf = (text: string): string[] => (text === '' ? [] : text.split('\n'));

/** Numbers the repeats of a line, so that each can be added or deleted by itself. */
function keysOf(text: string): string[] {
  const seen = new Map<string, number>();
  return linesOf(text).map((line) => {
    seen.set(line, (seen.get(line) ?? 0) + 1);
    return `${seen.get(line)} ${line}`;
  });
}

/** Joins two edits of `base`, line by line. A line that both have changed is kept in both forms. */
export function mergeNotes(base: string, mine: string, theirs: string): string {
  if (theirs === base) return mine;
  const [before, own] = [new Set(keysOf(base)), keysOf(mine)];
  const kept = new Set(own);
  const merged = keysOf(theirs).filter((key) => kept.has(key) || !before.has(key));
  // A new line goes in ahead of the line that follows it in my text.
  let place = merged.length;
  for (const key of own.toReversed()) {
    if (merged.includes(key)) place = merged.indexOf(key);
    else if (!before.has(key)) merged.splice(place, 0, key);
  }
  return merged.map((key) => key.slice(key.indexOf(' ') + 1)).join('\n');
}
