import { plainText } from 'turnhall/sdk';
import { expect, test } from 'vitest';
import avalon from './index.ts';
import { cardsPlayedBy, didOf, knewOf, type OpenView } from './story.ts';
import { tableA, tableB } from './tables.fixture.ts';

const NAMES = ['Ada', 'Bram', 'Cleo', 'Dmitri', 'Esme', 'Finn', 'Gus'];

test('the story says who knew whom, who backed evil, who failed a quest and who was named', () => {
  const table = tableA().propose([0, 2]).vote([0], false).approve().playCards([2]);
  table.quest([0, 1, 3]).quest([1, 3]).quest([0, 1, 3]).play(2, { type: 'assassinate', target: 1 });
  const view = table.view() as OpenView;
  const told = (seat: number): string[] =>
    [...knewOf(view, seat), ...didOf(view, seat)].map((line) => plainText(line, NAMES));
  expect(told(0)).toEqual(['Saw that Cleo and Esme served evil.', 'Approved 0 of 1 team with evil on it.']);
  expect(told(1)[0]).toBe('Was shown nobody.');
  expect(told(2)).toEqual([
    'Knew Esme to be evil too.',
    'Approved 1 of 1 team with evil on it.',
    'Named Bram as Merlin, and was wrong.',
  ]);
  expect(cardsPlayedBy(view, 2)).toEqual([{ quest: 1, success: false }]);
});

test('a game that is ended early shows every role and card, and each seat keeps its place', () => {
  const { state } = tableB().quest([0, 4], [4]);
  expect(avalon.view(state, 2).roles).toBeNull();
  expect(avalon.viewAfterEnd?.(state, 2)).toMatchObject({
    roles: state.roles,
    quests: [{ cards: [true, false] }],
    me: { seat: 2, role: 'servant' },
  });
});
