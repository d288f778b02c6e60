import { canonicalJson, isRecord } from '../engine/json.ts';

const CONTEXT = 120;

export function expectThat(holds: boolean, fault: string): void {
  if (!holds) throw new Error(fault);
}

/** Far quicker than comparing JSON, since it skips the many parts that clones and views share. */
function sameParts(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((item, at) => sameParts(item, b[at]));
  if (!isRecord(a) || !isRecord(b) || a.constructor !== Object || b.constructor !== Object) return false;
  for (const key in a) if (!sameParts(a[key], b[key])) return false;
  for (const key in b) if (!(key in a)) return false;
  return true;
}

export function sameData(a: unknown, b: unknown): boolean {
  return sameParts(a, b) || canonicalJson(a) === canonicalJson(b);
}

/** Throws with the first place at which the two differ. */
export function expectSame(a: unknown, b: unknown, fault: string): void {
  if (sameData(a, b)) return;
  const [left, right] = [canonicalJson(a ?? null), canonicalJson(b ?? null)];
  let at = 0;
  while (at < left.length && left[at] === right[at]) at++;
  const around = (text: string): string => text.slice(Math.max(0, at - CONTEXT), at + CONTEXT);
  throw new Error(`${fault}\n  …${around(left)}…\n  …${around(right)}…`);
}

export function throughJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}
