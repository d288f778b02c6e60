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
  return allowed === 0 || Object.values(value).some((part) => nestsTooDeeply(part, allowed - 1));
}
