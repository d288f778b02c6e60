import { expect, test } from 'vitest';
import { at, carthag, fight } from '../../table.fixture.ts';
import { outcomeToShow } from './outcomes.ts';

test('my own battle stays in view while others fight theirs, until I close it or the next auction begins', () => {
  const forces = { 'tueks-sietch:4': 3 };
  const table = carthag({}, {}, { players: { emperor: { forces }, guild: { forces } } });
  fight(table, { atreides: { leader: 'thufir-hawat', dial: 4 }, harkonnen: { leader: 'umman-kudu', dial: 0 } });
  const events = table.finish('battle').match.events();
  const mine = outcomeToShow(events, 'atreides', -1);
  expect(mine).toMatchObject({ mine: true, event: { report: { territory: 'carthag' } } });
  const theirs = { mine: false, event: { report: { territory: 'tueks-sietch' } } };
  expect(outcomeToShow(events, 'fremen', -1)).toMatchObject(theirs);
  expect(outcomeToShow(events, 'atreides', mine?.index ?? -1)).toMatchObject(theirs);
  expect(outcomeToShow(table.until('bid').match.events(), 'atreides', -1)).toBeNull();
});

test('the answer to my Truthtrance outlasts the phase in which I asked', () => {
  const table = at({ phase: 'bidding', players: { atreides: { hand: ['truthtrance'] } } }).until('bid');
  table.play('atreides', { type: 'truthtrance', target: 'guild', question: { ask: 'spiceAtLeast', amount: 9 } });
  expect(outcomeToShow(table.until('ship').match.events(), 'atreides', -1)).toMatchObject({
    mine: true,
    event: { type: 'answered', faction: 'guild', yes: false },
  });
});
