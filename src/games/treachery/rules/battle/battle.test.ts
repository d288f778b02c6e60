import { describe, expect, test } from 'vitest';
import { BG } from '../../data/index.ts';
import { at, carthag, duel, fight, group, type Table } from '../../table.fixture.ts';

const DEAD = { dead: true };

function inCarthag(table: Table): number[] {
  return [table.forces('atreides', 'carthag:10'), table.forces('harkonnen', 'carthag:10')];
}

function dead(table: Table): string[] {
  return table.events('leaderDied').map(({ leader }) => leader);
}

describe('the result', () => {
  test('case 36: the aggressor wins a tie, and loses what was dialled', () => {
    const table = fight(carthag(), {
      atreides: { dial: 3, leader: 'thufir-hawat' },
      harkonnen: { dial: 2, leader: 'feyd-rautha' },
    }).finish('battle');
    expect(table.state.lastBattle).toMatchObject({
      winner: 'atreides',
      sides: [{ total: 8 }, { total: 8 }],
      bounty: 0,
    });
    expect([inCarthag(table), dead(table)]).toEqual([[3, 0], []]);
  });

  test('case 37: both leaders can die, and the winner is paid for both', () => {
    const table = fight(carthag({ hand: ['crysknife', 'shield'] }, { hand: ['chaumas', 'snooper'] }), {
      atreides: { dial: 3, leader: 'thufir-hawat', weapon: 'crysknife', defense: 'shield' },
      harkonnen: { dial: 2, leader: 'feyd-rautha', weapon: 'chaumas', defense: 'snooper' },
    }).finish('battle');
    expect(table.state.lastBattle?.sides.map(({ total }) => total)).toEqual([3, 2]);
    expect([dead(table), table.spice('atreides')]).toEqual([['thufir-hawat', 'feyd-rautha'], 21]);
    expect([table.hand('atreides'), table.hand('harkonnen')]).toEqual([['crysknife', 'shield'], []]);
  });

  test('case 38: a winner can be left with no forces', () => {
    const table = fight(carthag({}, { hand: ['stunner'] }), {
      atreides: { dial: 6, leader: 'duncan-idaho' },
      harkonnen: { leader: 'umman-kudu', weapon: 'stunner' },
    }).finish('battle');
    expect([inCarthag(table), dead(table), table.spice('atreides')]).toEqual([[0, 0], ['duncan-idaho'], 12]);
  });

  test('case 39: a Lasgun and a Shield explode, even in one plan', () => {
    const table = fight(carthag({ hand: ['lasgun', 'shield'] }), {
      atreides: { leader: 'duncan-idaho', weapon: 'lasgun', defense: 'shield' },
      harkonnen: { leader: 'feyd-rautha' },
    }).finish('battle');
    expect([inCarthag(table), dead(table)]).toEqual([
      [0, 0],
      ['duncan-idaho', 'feyd-rautha'],
    ]);
    expect([table.state.discards, table.events('paid')]).toEqual([['lasgun', 'shield'], []]);
  });

  test('case 40: a traitor comes before an explosion, and the caller loses nothing', () => {
    const table = fight(carthag({ hand: ['lasgun'] }, { hand: ['cheap-hero', 'shield'], traitors: ['thufir-hawat'] }), {
      atreides: { leader: 'thufir-hawat', weapon: 'lasgun' },
      harkonnen: { dial: 5, leader: 'cheap-hero', defense: 'shield' },
    });
    table.play('harkonnen', { type: 'callTraitor' }).finish('battle');
    expect([inCarthag(table), dead(table), table.spice('harkonnen')]).toEqual([[0, 5], ['thufir-hawat'], 15]);
    expect([table.hand('harkonnen'), table.hand('atreides')]).toEqual([['cheap-hero', 'shield'], []]);
  });

  test('case 41: with two traitors both sides lose everything', () => {
    const table = fight(
      carthag({ hand: ['shield'], traitors: ['feyd-rautha'] }, { hand: ['stunner'], traitors: ['thufir-hawat'] }),
      {
        atreides: { leader: 'thufir-hawat', defense: 'shield' },
        harkonnen: { leader: 'feyd-rautha', weapon: 'stunner' },
      },
    ).finish('battle');
    expect([inCarthag(table), dead(table).length, table.state.discards.length, table.events('paid')]).toEqual([
      [0, 0],
      2,
      2,
      [],
    ]);
  });

  test('case 42: a Cheap Hero is discarded, and the winner chooses for each other card', () => {
    const table = fight(carthag({ hand: ['cheap-hero', 'baliset', 'kulon'] }), {
      atreides: { dial: 4, leader: 'cheap-hero', weapon: 'baliset', defense: 'kulon' },
      harkonnen: { leader: 'piter-de-vries' },
    }).until('settle');
    expect(table.refusal('atreides', { type: 'settle', losses: group('carthag:10', 3) })).toBe('wrongLosses');
    table.play('atreides', { type: 'settle', losses: group('carthag:10', 4), discard: ['kulon'] });
    expect([table.hand('atreides'), table.state.discards]).toEqual([['baliset'], ['cheap-hero', 'kulon']]);
  });

  test('case 49: the Harkonnen call a traitor for their ally, who takes the win and the spice', () => {
    const table = duel(
      { guild: {}, fremen: {} },
      { alliances: [['harkonnen', 'guild']], players: { harkonnen: { traitors: ['stilgar'] } } },
    );
    fight(table, { guild: { dial: 5, leader: 'guild-rep' }, fremen: { dial: 5, leader: 'stilgar' } })
      .play('harkonnen', { type: 'callTraitor' })
      .finish('battle');
    expect([table.forces('guild', 'habbanya-sietch:16'), table.spice('guild'), table.spice('harkonnen')]).toEqual([
      5, 12, 10,
    ]);
  });

  test('a traitor need not be called', () => {
    const table = fight(carthag({}, { traitors: ['thufir-hawat'] }), {
      atreides: { leader: 'thufir-hawat' },
      harkonnen: { leader: 'umman-kudu' },
    });
    table.pass('harkonnen', 'atreides');
    expect([table.state.lastBattle?.winner, table.view().players[1].traitorsShown]).toEqual(['atreides', []]);
  });
});

describe('who fights', () => {
  test.each([
    [true, 'leaderNeeded'],
    [false, undefined],
  ])('case 43: with no free leader and a Cheap Hero %s, a leaderless plan meets %s', (hero, refusal) => {
    const leaders = {
      'staban-tuek': { tiedTo: 'arrakeen' as const },
      'master-bewt': DEAD,
      'esmar-tuek': DEAD,
      'soo-soo-sook': DEAD,
      'guild-rep': DEAD,
    };
    const table = duel(
      { emperor: {}, guild: { hand: hero ? ['cheap-hero', 'shield'] : ['shield'] } },
      { leaders },
    ).until('plan');
    expect(table.refusal('guild', { type: 'plan' })).toBe(refusal);
    expect(table.refusal('guild', { type: 'plan', leader: 'staban-tuek' })).toBe('leaderUnavailable');
    expect(table.refusal('guild', { type: 'plan', defense: 'shield' })).toBe(refusal ?? 'cardsNeedLeader');
    expect(table.events('leaderless')).toHaveLength(hero ? 0 : 1);
  });

  describe('case 44: three factions in one territory', () => {
    const melee = (): Table => {
      const forces = { 'the-great-flat:14': 4 };
      const table = at({
        phase: 'battle',
        spice: { 'the-great-flat:14': 10 },
        players: { emperor: { forces, hand: ['lasgun', 'shield'] }, guild: { forces }, fremen: { forces } },
      });
      return table.play('emperor', { type: 'chooseBattle', territory: 'the-great-flat', opponent: 'fremen' });
    };

    test('fight in pairs, and a leader may fight there again', () => {
      const table = fight(melee(), { emperor: { dial: 1, leader: 'burseg' }, fremen: { leader: 'jamis' } }).until(
        'plan',
        'guild',
      );
      expect(table.state.leaders.burseg.tiedTo).toBe('the-great-flat');
      expect(table.refusal('emperor', { type: 'plan', leader: 'burseg' })).toBeUndefined();
    });

    test('all die in an explosion, and the spice with them', () => {
      const table = fight(melee(), {
        emperor: { leader: 'burseg', weapon: 'lasgun', defense: 'shield' },
        fremen: { leader: 'jamis' },
      }).finish('battle');
      expect([table.state.stacks, table.state.spice]).toEqual([[], {}]);
    });
  });

  test.each([
    [5, 'pasty-mesa:4', 'pasty-mesa:6', 0],
    [4, 'tueks-sietch:4', 'tueks-sietch:4', 0],
    [0, 'polar-sink', 'polar-sink', 0],
    [7, 'pasty-mesa:4', 'pasty-mesa:6', 1],
  ])('case 45: with the storm on %i, forces at %s and %s fight %i battles', (storm, one, other, battles) => {
    const table = at({
      phase: 'battle',
      storm,
      players: { guild: { forces: { [one]: 2 } }, emperor: { forces: { [other]: 2 } } },
    });
    expect(table.events('battle')).toHaveLength(battles);
  });
});

describe('before the plans', () => {
  test('case 46: the Voice binds an opponent who can obey, and nobody learns whether they can', () => {
    const [armed, unarmed] = (['chaumas', 'stunner'] as const).map((card) =>
      duel({ emperor: { hand: [card] }, [BG]: {} })
        .play(BG, { type: 'voice', play: true, kind: 'poison' })
        .until('plan'),
    );
    expect(armed.reason('emperor', { type: 'plan', leader: 'caid' })).toBe(
      'The Voice orders you to play a poison weapon, and you can obey.',
    );
    expect(unarmed.refusal('emperor', { type: 'plan', leader: 'caid' })).toBeUndefined();
    expect(armed.match.picture(5)).toEqual(unarmed.match.picture(5));
  });

  test('a player forbidden the Cheap Hero, with no leader, fights leaderless', () => {
    const leaders = { 'hasimir-fenring': DEAD, 'captain-aramsham': DEAD, caid: DEAD, burseg: DEAD, bashar: DEAD };
    const table = duel({ emperor: { hand: ['cheap-hero'] }, [BG]: {} }, { leaders }).play(BG, {
      type: 'voice',
      play: false,
      kind: 'cheap-hero',
    });
    expect(table.until('plan').ask('emperor', 'plan').leaders).toEqual([null]);
  });

  test('case 47: “none” binds the answerer, and earns no second question', () => {
    const table = carthag({}, { hand: ['baliset'] })
      .play('atreides', { type: 'prescience', element: 'weapon' })
      .play('harkonnen', { type: 'foretell', value: null });
    expect(table.until('plan').refusal('atreides', { type: 'prescience', element: 'defense' })).toBe('wrongAnswer');
    expect(table.refusal('harkonnen', { type: 'plan', leader: 'feyd-rautha', weapon: 'baliset' })).toBe('planBreaks');
    expect([table.view('atreides').foreseen, table.view('guild').foreseen]).toEqual([{ value: null }, null]);
  });

  test('case 48: the answer to Prescience must obey the Voice', () => {
    const table = duel({ atreides: {}, emperor: { hand: ['shield'] } }, { alliances: [[BG, 'atreides']] });
    table
      .play(BG, { type: 'voice', play: true, kind: 'shield' })
      .play('atreides', { type: 'prescience', element: 'defense' });
    expect(table.reason('emperor', { type: 'foretell', value: null })).toMatch(/earlier answers: “defense Shield”\.$/);
    expect(table.ask('emperor', 'foretell').values).toEqual(['shield']);
  });

  test('case 50: a Karama undoes the Voice for one battle', () => {
    const table = duel(
      { emperor: { hand: ['karama', 'shield'] }, [BG]: { forces: { 'habbanya-sietch:16': 5, 'basin:8': 1 } } },
      { players: { guild: { forces: { 'basin:8': 1 } } } },
    );
    table
      .play(BG, { type: 'voice', play: false, kind: 'shield' })
      .until('plan')
      .play('emperor', { type: 'block', advantage: 'voice' });
    table.play('emperor', { type: 'plan', leader: 'caid', defense: 'shield' });
    expect(table.until('voice').ask(BG, 'voice').opponent).toBe('guild');
  });

  describe('case 51: a Truthtrance answer about a plan', () => {
    const answered = (): Table =>
      duel({ emperor: { hand: ['shield'] }, [BG]: { hand: ['truthtrance'] } })
        .play(BG, { type: 'truthtrance', target: 'emperor', question: { ask: 'defenseIs', kind: 'shield' } })
        .play('emperor', { type: 'answer', yes: false });

    test('binds the plan', () => {
      expect(answered().until('plan').refusal('emperor', { type: 'plan', leader: 'caid', defense: 'shield' })).toBe(
        'planBreaks',
      );
    });

    test('lapses if the Voice orders otherwise', () => {
      const table = answered().play(BG, { type: 'voice', play: true, kind: 'shield' }).until('plan');
      expect(table.ask('emperor', 'plan').defenses).toEqual(['shield']);
    });
  });

  test('a locked plan allows no free action, and unlocking it renews no deadline', () => {
    const table = carthag().until('plan');
    const [before] = table.match.decisions;
    table.play('atreides', { type: 'plan', leader: 'duncan-idaho' });
    expect(table.refusal('atreides', { type: 'bribe', to: 'guild', amount: 1 })).toBe('notNow');
    const [after] = table.play('atreides', { type: 'unlock' }).match.decisions;
    expect([after.seat, after.step]).toEqual([0, before.step]);
    expect(after.id).not.toBe(before.id);
  });

  test('the cheapest plan still obeys the Voice', () => {
    const table = duel({ emperor: { hand: ['shield', 'stunner'] }, [BG]: {} })
      .play(BG, { type: 'voice', play: true, kind: 'shield' })
      .until('callTraitor');
    expect(table.view().players[2].plan).toMatchObject({ dial: 0, leader: 'bashar', weapon: null, defense: 'shield' });
  });
});
