/**
 * The difference between two pieces of JSON. `[value]` replaces, `0` removes, and an object patches the parts
 * that it names. An array is patched by index, with `length` among its parts when it shrinks.
 */
export type Patch = [unknown] | 0 | { [part: string]: Patch };

type Container = Record<string, unknown>;

const isContainer = (value: unknown): value is Container => typeof value === 'object' && value !== null;

/** Patches already made, by the part that they lead to. Views that share a part then have it compared once. */
export type DiffMemo = Map<object, [before: unknown, patch: Patch | undefined]>;

/** Undefined if the two are equal. Parts that kept their reference are not looked into. */
export function diff(before: unknown, after: unknown, memo?: DiffMemo): Patch | undefined {
  // `Object.is` settles one reference without reading what it points to, which `===` must do in case it is NaN.
  if (Object.is(before, after) || before === after) return undefined;
  if (after === undefined) return 0;
  if (!isContainer(before) || !isContainer(after)) return [after];
  if (Array.isArray(before) && Array.isArray(after)) return diffArrays(before, after);
  return Array.isArray(before) || Array.isArray(after) ? [after] : diffObjects(before, after, memo);
}

function diffArrays(before: unknown[], after: unknown[]): Patch | undefined {
  let patch: Record<string, Patch> | undefined;
  if (after.length < before.length) patch = { length: [after.length] } as Record<string, Patch>;
  let replaced = 0;
  for (let index = 0; index < after.length; index++) {
    if (Object.is(before[index], after[index])) continue;
    const part = diff(before[index], after[index]);
    if (part === undefined) continue;
    patch ??= {};
    patch[index] = part;
    if (Array.isArray(part)) replaced++;
  }
  return patch && replaced * 2 > after.length ? [after] : patch;
}

function remembered(before: unknown, after: unknown, memo: DiffMemo): Patch | undefined {
  if (Object.is(before, after) || !isContainer(after)) return diff(before, after);
  const known = memo.get(after);
  if (known && known[0] === before) return known[1];
  const patch = diff(before, after, memo);
  memo.set(after, [before, patch]);
  return patch;
}

function diffObjects(before: Container, after: Container, memo?: DiffMemo): Patch | undefined {
  let patch: Record<string, Patch> | undefined;
  // Counting the old keys is much cheaper than looking each up, and nearly always shows that none has gone.
  let gone = 0;
  for (const key in before) if (before[key] !== undefined) gone++;
  for (const key in after) {
    const old = before[key];
    if (old !== undefined) gone--;
    const part = memo ? remembered(old, after[key], memo) : diff(old, after[key]);
    if (part === undefined) continue;
    patch ??= {};
    patch[key] = part;
  }
  if (gone === 0) return patch;
  for (const key in before) {
    if (key in after || before[key] === undefined) continue;
    patch ??= {};
    patch[key] = 0;
  }
  return patch;
}

/** A patched copy that shares all unchanged parts. It throws on a patch that does not fit. */
export function applyPatch<Value>(value: Value, patch: Patch): Value {
  if (patch === 0) return undefined as Value;
  if (Array.isArray(patch)) return patch[0] as Value;
  if (!isContainer(value) || !isContainer(patch)) throw new TypeError('The patch does not fit.');
  return (Array.isArray(value) ? patchArray(value, patch) : patchObject(value, patch)) as Value;
}

function patchArray(array: unknown[], patch: Record<string, Patch>): unknown[] {
  const copy = array.slice(0, Object.hasOwn(patch, 'length') ? applyPatch(0, patch.length) : array.length);
  for (const [key, part] of Object.entries(patch)) {
    if (key === 'length') continue;
    const index = Number(key);
    if (!Number.isInteger(index) || index < 0 || index > copy.length) throw new TypeError('The patch does not fit.');
    copy[index] = applyPatch(copy[index], part);
  }
  return copy;
}

function patchObject(object: Container, patch: Record<string, Patch>): Container {
  const copy = { ...object };
  for (const [key, part] of Object.entries(patch)) {
    if (key === '__proto__') throw new TypeError('The patch does not fit.');
    if (part === 0) delete copy[key];
    else copy[key] = applyPatch(copy[key], part);
  }
  return copy;
}
