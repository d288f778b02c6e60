import { expect, test } from 'vitest';
import { questAt } from './quest.fixture.ts';
import { campaignOf, greatestUpset } from './story.ts';

test('the story counts each side’s land, battles and losses, and finds the upset', () => {
  // One attacker beats two defenders, a roll at a time.
  const quest = questAt('6:B2 5:R2 1:R4', { dice: [6, 1, 1, 6, 1] });
  quest.play(0, { type: 'move', from: 6, to: 5 }).play(0, { type: 'endTurn' });
  const [events, view] = [quest.events(0), quest.view(0)];
  expect(campaignOf(0, events, view)).toEqual({ land: [2, 2], battlesWon: 1, unitsLost: 0, recruits: 1 });
  expect(campaignOf(1, events, view)).toEqual({ land: [1], battlesWon: 0, unitsLost: 2, recruits: 0 });
  expect(greatestUpset(events)).toMatchObject({ attack: { to: 5 }, won: true, chance: expect.closeTo(0.106, 3) });
});
