import { expect, test } from 'vitest';
import { positionOf, questAt } from '../quest.fixture.ts';
import { standingDuring } from './animation.ts';

test('moves that arrive together are shown one after another, and a battle’s outcome waits for its dice', () => {
  const quest = questAt('6:B4 4:R1 1:R4', { dice: [6, 6, 1] });
  const [before, known] = [structuredClone(quest.view(0)), quest.events(0).length];
  quest.play(0, { type: 'move', from: 6, to: 5 }).play(0, { type: 'move', from: 5, to: 4 });
  quest.play(0, { type: 'endTurn' });
  const fresh = quest.events(0).slice(known);
  const after = quest.view(0);
  const shown = fresh.map((event, index) =>
    positionOf(standingDuring({ before, after, event, index, told: fresh.slice(0, index), upcoming: [], ms: 1 })),
  );
  expect(shown).toEqual(['1:R4 4:R1 6:B1', '1:R4 4:R1 5:B1 6:B1', '1:R4 4:B2 5:B1 6:B1', positionOf(after)]);
});
