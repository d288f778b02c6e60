import { expect, test } from 'vitest';
import { STRONGHOLDS } from '../../data/index.ts';
import { carthag, fight } from '../../table.fixture.ts';
import { strongholdsByTurn, tallyOf } from './history.ts';

test('an onlooker’s events tell who held each stronghold as a turn ended, and what the battles cost', () => {
  const table = fight(carthag({ forces: { 'carthag:10': 6, 'old-gap:9': 2 } }, {}, { spice: { 'old-gap:9': 6 } }), {
    atreides: { leader: 'thufir-hawat', dial: 4 },
    harkonnen: { leader: 'umman-kudu', dial: 0 },
  });
  const events = table.finish('battle').match.events();
  expect(strongholdsByTurn(events)).toEqual([
    { turn: 2, holders: STRONGHOLDS.map((territory) => (territory === 'carthag' ? 'atreides' : null)) },
  ]);
  expect(tallyOf(events, 'atreides')).toEqual({ won: 1, lost: 0, forcesLost: 4, collected: 6 });
  expect(tallyOf(events, 'harkonnen')).toEqual({ won: 0, lost: 1, forcesLost: 5, collected: 0 });
});
