import { expect, test } from 'vitest';
import { tableA, tableA3 } from '../tables.fixture.ts';
import { viewDuring } from './reveal-timing.ts';

test('while votes are turned, the crown and the rejection track have not moved', () => {
  const table = tableA().rejectTeams(2);
  expect(viewDuring(table.view(), table.events().at(-1) ?? null)).toMatchObject({
    leader: 1,
    rejections: 1,
    phase: 'vote',
  });
});

test('while the last quest is turned, neither its result nor the roles show', () => {
  const table = tableA().quest([0, 2], [2]).quest([0, 1, 2], [2]).quest([0, 2], [2]);
  const shown = viewDuring(table.view(), table.events().at(-2) ?? null);
  expect(shown).toMatchObject({ phase: 'quest', quest: 3, roles: null, ending: null });
  expect(shown.quests).toHaveLength(2);
});

test('while the assassin strikes, only the target shows', () => {
  const table = tableA3().play(2, { type: 'assassinate', target: 0 });
  expect(viewDuring(table.view(), table.events().at(-2) ?? null)).toMatchObject({
    target: 0,
    roles: null,
    ending: null,
  });
});
