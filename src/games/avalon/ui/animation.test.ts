import { expect, test } from 'vitest';
import type { Event, View } from '../rules/types.ts';
import { type Table, tableA, tableA3 } from '../tables.fixture.ts';
import { animation } from './animation.ts';

/** What is drawn during the last event of this type, when all that `play` does arrives as one frame. */
function during(table: Table, play: (table: Table) => unknown, type: Event['type']): View {
  const [before, known] = [table.view(), table.events().length];
  play(table);
  const fresh = table.events().slice(known);
  const index = fresh.findLastIndex((event) => event.type === type);
  const [told, upcoming] = [fresh.slice(0, index), fresh.slice(index + 1)];
  return animation.view({ before, after: table.view(), told, event: fresh[index], upcoming, index, ms: 1 });
}

test('while votes are turned, their team is marked, and the crown and the rejection track have not moved', () => {
  const shown = during(
    tableA(),
    (table) => table.rejectTeams(1).propose([2, 3]).vote([0, 1, 2, 3, 4], false),
    'votesShown',
  );
  expect(shown).toMatchObject({ leader: 1, rejections: 1, phase: 'vote', done: [] });
  expect(shown.proposals[1]).toMatchObject({ team: [2, 3], votes: Array(5).fill(false), approved: null });
});

test('while the last quest is turned, neither its result nor the roles show', () => {
  const table = tableA().quest([0, 2], [2]).quest([0, 1, 2], [2]);
  const shown = during(table, () => table.quest([0, 2], [2]), 'questEnded');
  expect(shown).toMatchObject({ phase: 'quest', quest: 3, roles: null, ending: null, done: [0, 2] });
  expect(shown.quests).toHaveLength(2);
});

test('“Who is Merlin?” has its own stage, even when the assassin answers at once', () => {
  const table = tableA().quest([0, 1]).quest([0, 1, 3]);
  const shown = during(table, () => table.quest([1, 3]).play(2, { type: 'assassinate', target: 0 }), 'assassinRose');
  expect(shown).toMatchObject({ phase: 'assassinate', assassin: 2, target: null, roles: null });
  expect(shown.quests).toHaveLength(3);
  expect(animation.event({ type: 'assassinRose', assassin: 2 })?.ms).toBeGreaterThan(1000);
});

test('while the assassin strikes, only the target shows', () => {
  const shown = during(tableA3(), (table) => table.play(2, { type: 'assassinate', target: 0 }), 'named');
  expect(shown).toMatchObject({ target: 0, roles: null, ending: null });
});
