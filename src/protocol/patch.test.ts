import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyPatch, diff } from './patch.ts';

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(0, 1, 'a', null, true),
    fc.array(tie('value'), { maxLength: 5 }),
    fc.dictionary(fc.constantFrom('a', 'b', '0', 'length'), tie('value')),
  ),
}));
const overWire = (data) => JSON.parse(JSON.stringify(data));

test('a patch that crossed the wire turns the old value into the new, and leaves the old as it was', () => {
  const patches = fc.property(value, value, (before, after) => {
    const held = overWire(before);
    const patch = diff(before, after);
    expect(patch === undefined ? held : applyPatch(held, overWire(patch))).toEqual(overWire(after));
    expect(held).toEqual(overWire(before));
  });
  fc.assert(patches, { seed: 1, numRuns: 2_000 });
});

test('a remembered patch serves only the very same pair of parts', () => {
  const remembers = fc.property(value, value, value, (first, second, after) => {
    const memo = new Map();
    for (const before of [first, second, first])
      expect(diff({ part: before }, { part: after }, memo)).toEqual(diff({ part: before }, { part: after }));
  });
  fc.assert(remembers, { seed: 1, numRuns: 1_000 });
});

test('equal values give no patch, and unchanged parts keep their reference', () => {
  const before = { board: [[1], [2], [3]], turn: 1 };
  expect(diff(before, overWire(before))).toBeUndefined();
  expect(applyPatch(before, diff(before, { ...overWire(before), turn: 2 })).board).toBe(before.board);
});

test.each([
  [{}, '{"__proto__":{"polluted":[true]}}'],
  [[], '{"4000000000":[1]}'],
  [{}, '{"missing":{"a":[1]}}'],
])('a patch that does not fit %j is refused: %s', (held, patch) => {
  expect(() => applyPatch(held, JSON.parse(patch))).toThrow('does not fit');
});
