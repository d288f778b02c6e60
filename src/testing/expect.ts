import { canonicalJson } from '../engine/json.ts';

const CONTEXT = 120;

export function expectThat(holds: boolean, fault: string): void {
  if (!holds) throw new Error(fault);
}

export function sameData(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b) || canonicalJson(a) === canonicalJson(b);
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
