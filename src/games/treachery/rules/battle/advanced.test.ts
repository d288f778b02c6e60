import { describe, expect, test } from 'vitest';
import { BG, type Card, type Leader } from '../../data/index.ts';
import { ADVANCED, at, carthag, duel, fight, type PlanParts, type Staging, type Table } from '../../table.fixture.ts';
import { controller } from '../board.ts';
import { leaderStatus } from '../leaders.ts';

const DEAD = { dead: true };
const SIETCH = 'habbanya-sietch:16';

describe('support', () => {
  test('case 60: a dial must be made exactly, by supported and unsupported forces', () => {
    const table = carthag({}, { spice: 2 }, {}, ADVANCED).until('plan');
    const plan = (dial: number): PlanParts => ({ leader: 'feyd-rautha', dial, support: 2 });
    expect(table.reason('harkonnen', { type: 'plan', ...plan(4) })).toBe(
      'No set of your forces here makes a dial of 4 with 2 spice in support: it can be 2 to 3½.',
    );
    expect(table.refusal('harkonnen', { type: 'plan', ...plan(1) })).toBe('badStrength');
    fight(table, { harkonnen: plan(3.5) }).until('capture');
    expect([table.tanks('harkonnen'), table.spice('harkonnen')]).toEqual([5, 0]);
  });

  test('case 61: the winner chooses among the sets that make the dial', () => {
    const table = duel({ atreides: {}, emperor: { forces: { [SIETCH]: { ordinary: 4, elite: 2 } } } }, {}, ADVANCED);
    fight(table, { emperor: { leader: 'caid', dial: 4, support: 1 } }).until('settle');
    expect(table.spice('emperor')).toBe(9);
    expect(table.ask('emperor', 'settle').options).toEqual([
      { ordinary: 4, elite: 1 },
      { ordinary: 2, elite: 2 },
      { ordinary: 3, elite: 2 },
    ]);
  });

  test('case 62: Sardaukar are ordinary against the Fremen, who need no support', () => {
    const table = duel(
      { emperor: { forces: { [SIETCH]: { elite: 3 } } }, fremen: { forces: { [SIETCH]: { ordinary: 2, elite: 1 } } } },
      {},
      ADVANCED,
    ).until('plan');
    expect(table.ask('emperor', 'plan').strengths.at(-1)).toEqual({ dial: 3, support: 3 });
    expect(table.ask('fremen', 'plan').strengths.at(-1)).toEqual({ dial: 4, support: 0 });
  });

  test('case 63: the caller of a traitor pays no support', () => {
    const table = fight(carthag({ traitors: ['feyd-rautha'] }, {}, {}, ADVANCED), {
      atreides: { leader: 'duncan-idaho', dial: 4, support: 4 },
      harkonnen: { leader: 'feyd-rautha', dial: 4, support: 4 },
    }).finish('battle');
    expect(table.events('paid').filter(({ reason }) => reason === 'support')).toMatchObject([
      { from: 'harkonnen', amount: 4 },
    ]);
  });
});

describe('the Kwisatz Haderach', () => {
  const withJessica = (weapon: Card | null): Table =>
    fight(carthag({}, { traitors: ['lady-jessica'], hand: ['stunner'] }, { atreidesLosses: 7 }, ADVANCED), {
      atreides: { leader: 'lady-jessica', dial: 2, support: 2, kwisatz: true },
      harkonnen: { leader: 'umman-kudu', weapon },
    });

  test('case 66: adds 2, and keeps its leader loyal', () => {
    const table = withJessica(null);
    expect(table.refusal('harkonnen', { type: 'callTraitor' })).toBe('notAsked');
    expect(table.finish('battle').state.lastBattle?.sides[0].total).toBe(9);
  });

  test('case 66: adds nothing to a dead leader, and outlives her', () => {
    const table = withJessica('stunner').finish('battle');
    expect(table.state.lastBattle).toMatchObject({ sides: [{ total: 2 }, {}], bounty: 5 });
    expect(table.state.leaders['kwisatz-haderach'].dead).toBe(false);
  });

  test('awakens only after the battle that brings the losses to 7', () => {
    const table = carthag({}, {}, { atreidesLosses: 6 }, ADVANCED).until('plan');
    expect(table.refusal('atreides', { type: 'plan', leader: 'duncan-idaho', kwisatz: true })).toBe('noKwisatz');
    fight(table, { harkonnen: { leader: 'feyd-rautha' } }).finish('battle');
    expect(table.events('kwisatzAwakened')).toHaveLength(1);
  });
});

describe('advisors beside a battle', () => {
  function crowded(): Table {
    const table = at(
      {
        phase: 'shipment',
        players: {
          [BG]: { forces: { [SIETCH]: 2 } },
          harkonnen: { hand: ['lasgun', 'shield'], traitors: ['caid'] },
          emperor: { traitors: ['beast-rabban'] },
        },
      },
      ADVANCED,
    );
    table.until('ship', 'harkonnen').play('harkonnen', { type: 'ship', to: SIETCH, ordinary: 2 });
    table.play(BG, { type: 'flip' }).play(BG, { type: 'accompany', to: SIETCH });
    return table.until('ship', 'emperor').play('emperor', { type: 'ship', to: SIETCH, ordinary: 2 }).finish('shipment');
  }

  test('case 67: they neither close the stronghold nor fight', () => {
    const table = crowded();
    expect(table.state.stacks.find(({ faction }) => faction === BG)).toMatchObject({ ordinary: 3, advisors: true });
    expect(table.finish('battle').events('battle')).toMatchObject([{ aggressor: 'harkonnen', defender: 'emperor' }]);
  });

  test.each<[string, PlanParts, Leader, string | null]>([
    ['an ordinary result', { leader: 'feyd-rautha', dial: 1 }, 'bashar', BG],
    ['two traitors', { leader: 'beast-rabban' }, 'caid', BG],
    ['an explosion', { leader: 'feyd-rautha', weapon: 'lasgun', defense: 'shield' }, 'bashar', null],
  ])('case 68: after %s leaves neither side any forces', (_result, harkonnen, leader, holder) => {
    const table = fight(crowded(), { harkonnen, emperor: { leader } });
    table.skipUntil(() => table.events('battleResolved').length > 0 && table.tanks('harkonnen') === 2);
    expect(controller(table.state, 'habbanya-sietch')).toBe(holder);
  });
});

describe('captives', () => {
  function beaten(position: Staging, seed?: string): Table {
    const table = duel({ harkonnen: {}, fremen: {} }, position, { ...ADVANCED, seed });
    return fight(table, { harkonnen: { leader: 'feyd-rautha', dial: 1 }, fremen: { leader: 'chani' } })
      .until('capture')
      .play('harkonnen', { type: 'capture' });
  }

  test('case 71: any living leader not tied elsewhere may be drawn, and killing pays 2', () => {
    const leaders = { stilgar: { tiedTo: 'sietch-tabr' as const }, jamis: DEAD };
    const tables = Array.from({ length: 30 }, (_, seed) => beaten({ leaders }, `captive-${seed}`));
    expect(new Set(tables.map((table) => table.ask('harkonnen', 'captive').leader))).toEqual(
      new Set(['chani', 'otheym', 'shadout-mapes']),
    );
    expect(tables[0].play('harkonnen', { type: 'captive', kill: true }).received('harkonnen', 'captive')).toBe(2);
  });

  test('a killed captive lies face down, and counts as having died twice', () => {
    const table = beaten({});
    const { leader } = table.ask('harkonnen', 'captive');
    table.play('harkonnen', { type: 'captive', kill: true });
    expect(leaderStatus(table.view('fremen'), leader)).toMatchObject({ dead: true, deaths: 2 });
    expect(leaderStatus(table.view('guild'), leader)).toMatchObject({ dead: false, deaths: 0 });
    expect(table.view('guild').captives).toMatchObject([{ owner: 'fremen', leader: null, killed: true }]);
  });

  test('case 72: captives go home when the last Harkonnen leader dies', () => {
    const leaders = { 'feyd-rautha': DEAD, 'beast-rabban': DEAD, 'piter-de-vries': DEAD, 'captain-iakin-nefud': DEAD };
    const table = carthag({ hand: ['stunner'] }, {}, { leaders, captives: ['otheym'] }, ADVANCED);
    fight(table, {
      atreides: { leader: 'duncan-idaho', weapon: 'stunner' },
      harkonnen: { leader: 'umman-kudu' },
    }).until('settle');
    expect(table.state.captives).toEqual([]);
  });

  test('a captive fights once, and goes home tied to that territory', () => {
    const table = carthag({ hand: ['shield'] }, {}, { captives: ['jamis'] }, ADVANCED);
    fight(table, { atreides: { leader: 'thufir-hawat', defense: 'shield' }, harkonnen: { leader: 'jamis' } }).until(
      'settle',
    );
    expect(leaderStatus(table.state, 'jamis')).toMatchObject({ captive: false, tiedTo: 'carthag' });
  });
});
