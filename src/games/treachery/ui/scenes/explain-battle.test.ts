import { expect, test } from 'vitest';
import type { BattleSide, Faction, Plan } from '../../types/index.ts';
import { explainBattle } from './explain-battle.ts';

function side(faction: Faction, total: number | null, plan: Partial<Plan>): BattleSide {
  return {
    faction,
    total,
    plan: { leader: null, weapon: null, defense: null, dial: 0, support: 0, kwisatz: false, ...plan },
    forces: { ordinary: 6, elite: 0 },
    betrayedTo: [],
    leaderDied: false,
  };
}

const battle = { turn: 2, territory: 'carthag' } as const;

test('an ordinary result tells each weapon’s fate, the totals and the losses', () => {
  const sides = [
    side('harkonnen', 5, { leader: 'feyd-rautha', weapon: 'chaumas', dial: 5 }),
    side('fremen', 9, { leader: 'stilgar', weapon: 'crysknife', defense: 'snooper', dial: 2 }),
  ];
  expect(explainBattle({ ...battle, outcome: 'ordinary', sides, winner: 'fremen', bounty: 6 })).toEqual([
    'Crysknife kills Feyd-Rautha.',
    'Snooper saves Stilgar from Chaumas.',
    '9 beats 5.',
    'The Fremen lose forces worth the 2 dialled.',
    'The Harkonnen lose all 6 forces.',
    'The bank pays the Fremen 6 spice for the dead.',
  ]);
});

test('a tie is explained by the aggressor’s right', () => {
  const sides = [side('harkonnen', 6, { leader: 'feyd-rautha' }), side('fremen', 6, { leader: 'chani' })];
  expect(explainBattle({ ...battle, outcome: 'ordinary', sides, winner: 'harkonnen', bounty: 0 })).toContain(
    'A tie at 6 goes to the aggressor.',
  );
});

test('a traitor is named, and the weapons go unmentioned', () => {
  const sides = [
    side('harkonnen', null, { leader: 'umman-kudu' }),
    side('fremen', null, { leader: 'chani', weapon: 'lasgun' }),
  ];
  expect(explainBattle({ ...battle, outcome: 'traitor', sides, winner: 'harkonnen', bounty: 0 })).toEqual([
    'Chani is a traitor, so the plans count for nothing.',
    'The Harkonnen lose nothing.',
    'The Fremen lose all 6 forces.',
  ]);
});
