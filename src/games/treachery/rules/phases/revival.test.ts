import { expect, test } from 'vitest';
import { ADVANCED, at } from '../../table.fixture.ts';

const DEAD = { dead: true };

test('case 22: three forces may be revived, and those that are not free cost 2', () => {
  const table = at({ phase: 'revival', players: { emperor: { tanks: 7 } } });
  expect(table.reason('emperor', { type: 'revive', ordinary: 4 })).toBe('You may revive 3 forces this turn, not 4.');
  table.play('emperor', { type: 'revive', ordinary: 3 });
  expect([table.spice('emperor'), table.tanks('emperor')]).toEqual([6, 4]);
});

test('case 23: the Emperor pays for three more for an ally', () => {
  const table = at({ phase: 'revival', alliances: [['emperor', 'atreides']], players: { atreides: { tanks: 8 } } });
  table.play('emperor', { type: 'aid', extraRevivals: 3 }).play('atreides', { type: 'revive', ordinary: 6 });
  expect([table.spice('atreides'), table.spice('emperor'), table.received('bank', 'revival')]).toEqual([8, 4, 8]);
});

test('case 24: no leader is revived until all five have died, except by Tleilaxu Ghola', () => {
  const leaders = { 'thufir-hawat': DEAD, 'lady-jessica': DEAD, 'gurney-halleck': DEAD, 'duncan-idaho': DEAD };
  const table = at({ phase: 'revival', leaders, players: { atreides: { tanks: 3, hand: ['tleilaxu-ghola'] } } });
  expect(table.refusal('atreides', { type: 'revive', leader: 'lady-jessica' })).toBe('leaderMustWait');
  table.play('atreides', { type: 'ghola', leader: 'lady-jessica' });
  expect(table.state.leaders['lady-jessica']).toMatchObject({ dead: false, deaths: 1 });
});

test('case 25: a leader who has died twice waits for the others', () => {
  const leaders = { stilgar: { dead: true, deaths: 2 }, chani: DEAD, otheym: DEAD, 'shadout-mapes': DEAD, jamis: DEAD };
  const table = at({ phase: 'revival', leaders, players: { fremen: { spice: 10 } } });
  expect(table.reason('fremen', { type: 'revive', leader: 'stilgar' })).toMatch(
    /Stilgar has died 2 times, and Chani 1 time/,
  );
  expect(table.play('fremen', { type: 'revive', leader: 'chani' }).spice('fremen')).toBe(4);
});

test('case 65: only one elite force is revived in a turn, by all means together', () => {
  const table = at(
    { phase: 'revival', players: { emperor: { tanks: { ordinary: 5, elite: 3 }, hand: ['tleilaxu-ghola'] } } },
    ADVANCED,
  );
  table.until('revive').play('emperor', { type: 'revive', elite: 1 });
  expect(table.refusal('emperor', { type: 'ghola', ordinary: 4, elite: 1 })).toBe('oneElite');
  expect(table.play('emperor', { type: 'ghola', ordinary: 5 }).tanks('emperor')).toBe(2);
});

test('free revivals are taken unasked when nothing more could be bought', () => {
  const table = at({ phase: 'revival', players: { atreides: { tanks: 2 } } });
  expect([table.state.phase, table.tanks('atreides')]).toEqual(['shipment', 0]);
});

test('the Fremen make all three of their ally’s revivals free', () => {
  const table = at({ phase: 'revival', alliances: [['fremen', 'guild']], players: { guild: { tanks: 5 } } });
  expect([table.tanks('guild'), table.spice('guild')]).toEqual([2, 5]);
});

test.each([0, 3])(
  'the wait for the Emperor’s ally does not show that %i extra revivals are granted',
  (extraRevivals) => {
    const table = at({
      phase: 'revival',
      alliances: [['fremen', 'emperor']],
      players: { fremen: { tanks: 6 }, guild: { hand: ['shield'] } },
    });
    table.play('emperor', { type: 'aid', extraRevivals }).pass('guild');
    expect([table.step, table.waiting]).toEqual(['revive', ['fremen']]);
    expect(table.ask('fremen', 'revive').prices).toHaveLength(4 + extraRevivals);
  },
);
