/** JSON with keys in sorted order, so that equal data gives equal text. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_key, part: unknown) => {
    if (!isRecord(part)) return part;
    return Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export const MAX_NESTING = 32;

/** Whether data nests too deeply for recursive code to be trusted with it. */
export function nestsTooDeeply(value: unknown, allowed = MAX_NESTING): boolean {
  if (typeof value !== 'object' || value === null) return false;
  if (allowed === 0) return true;
  return (Array.isArray(value) ? value : Object.values(value)).some((part) => nestsTooDeeply(part, allowed - 1));
}

/** The most that one input may hold, which is all that fits in a message of 64 KB. */
export const INPUT_LIMITS = { values: 32_768, textLength: 65_536 } as const;

/** Which limit data exceeds, if any. It stops counting at the limit, and looks at no item of a list that passes it. */
export function exceededLimit(data: unknown, maxValues: number = INPUT_LIMITS.values): 'values' | 'textLength' | null {
  const isTooLong = (part: unknown): boolean => typeof part === 'string' && part.length > INPUT_LIMITS.textLength;
  const found = [data];
  for (const value of found) {
    if (isTooLong(value)) return 'textLength';
    if (typeof value !== 'object' || value === null) continue;
    const keys = Array.isArray(value) ? null : Object.keys(value);
    if (found.length + (keys ?? (value as unknown[])).length > maxValues) return 'values';
    if (keys?.some(isTooLong)) return 'textLength';
    for (const part of Object.values(value)) found.push(part);
  }
  return null;
}
