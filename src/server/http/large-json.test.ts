import fc from 'fast-check';
import { expect, test } from 'vitest';
import { largeJson } from './large-json.ts';

test('an answer made in slices is the same JSON', async () => {
  const same = async (answer) => {
    expect(String(await largeJson(answer))).toBe(JSON.stringify(answer));
  };
  await same({ none: undefined, empty: [], long: Array.from({ length: 30_000 }, (_, at) => ({ at, text: 'ü😀' })) });
  await fc.assert(fc.asyncProperty(fc.dictionary(fc.string(), fc.jsonValue()), same));
});
