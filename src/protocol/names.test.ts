import { expect, test } from 'vitest';
import { distinctNames, listedName, safeName, tagOf } from './names.ts';
import { nameSchema } from './text.ts';

const apart = (...names) => [
  ...distinctNames(
    names.map((name, at) => ({ id: `p${at}`, name })),
    (id) => id === 'p2',
  ).values(),
];

test.each(['Alan', 'ALAN', 'Álan', '\u0410lan', 'AIan', 'A lan.', 'Ａlan'])('Alan is told from %s', (name) => {
  expect(apart('Alan', name)).toEqual([`Alan ${tagOf('p0')}`, `${name} ${tagOf('p1')}`]);
  expect(tagOf('p0')).not.toBe(tagOf('p1'));
});

test('names that differ stay as they are, and only the deleted are shown as deleted', () => {
  expect(apart('Ada', 'かき', 'Deleted player', 'がき')).toEqual(['Ada', 'かき', 'Deleted player', 'がき']);
  expect(apart('Deleted player')).toEqual([`Player ${tagOf('p0')}`]);
});

test.each(['\u2800', '\u0301', 'deleted  PIayer', 'Bot', 'Heron bot', 'Ada (bot)', 'Ada [B0T]', 'Ada #k3f9'])(
  'the name %j is refused, and replaced if it was stored',
  (name) => {
    expect(nameSchema.safeParse(name).success).toBe(false);
    expect(safeName({ id: 'p', name })).toBe(`Player ${tagOf('p')}`);
  },
);

test('a name loses its direction controls', () => {
  expect(nameSchema.parse('\u202e Ada\u2066\u200f')).toBe('Ada');
  expect(safeName({ id: 'p', name: '\u202eAda' })).toBe('Ada');
});

test("a guest in a list, and anybody with a bot's name, has one tag", () => {
  const name = listedName({ id: 'p', name: 'Ada', kind: 'guest' });
  expect(name).toBe(`Ada ${tagOf('p')}`);
  expect(listedName({ id: 'p', name, kind: 'guest' })).toBe(name);
  expect(listedName({ id: 'p', name: 'Ada', kind: 'account' })).toBe('Ada');
  expect(safeName({ id: 'p', name: 'Wren' })).toBe(`Wren ${tagOf('p')}`);
});
