import { describe, expect, test } from 'vitest';
import { BG, type Faction, LOCATION_IDS, LOCATIONS, TERRITORIES, TERRITORY_IDS } from '../../data/index.ts';
import treachery from '../../index.ts';
import { ADVANCED, at, type Extras, group, type Staging, type Table } from '../../table.fixture.ts';

function turnOf(faction: Faction, position: Staging = {}, extras?: Extras): Table {
  return at({ phase: 'shipment', ...position }, extras).until('ship', faction);
}

const CONTESTED = { atreides: { forces: { 'carthag:10': 2 } }, harkonnen: { forces: { 'carthag:10': 2 } } };

test('the map has 42 territories, 86 locations and 190 borders, and each territory is a chain', () => {
  expect([TERRITORY_IDS.length, LOCATION_IDS.length]).toEqual([42, 86]);
  expect(LOCATION_IDS.flatMap((location) => LOCATIONS[location].neighbours)).toHaveLength(380);
  for (const { locations } of Object.values(TERRITORIES)) {
    locations.slice(1).forEach((location, index) => {
      expect(LOCATIONS[location].neighbours).toContain(locations[index]);
    });
  }
});

describe('shipment', () => {
  test('case 26: a force costs 2, or 1 into a stronghold, and the Bene Gesserit may come along', () => {
    const table = turnOf('emperor').play('emperor', { type: 'ship', to: 'polar-sink', ordinary: 5 });
    expect([table.spice('emperor'), table.spice('guild')]).toEqual([0, 15]);
    expect(table.play(BG, { type: 'accompany', to: 'polar-sink' }).forces(BG, 'polar-sink')).toBe(1);
    expect(turnOf('emperor').play('emperor', { type: 'ship', to: 'carthag:10', ordinary: 5 }).spice('guild')).toBe(10);
  });

  test.each([
    [{ type: 'ship', to: 'carthag:10', ordinary: 5 }, 3, true],
    [{ type: 'crossShip', from: group('tueks-sietch:4', 5), to: 'red-chasm:6' }, 5, false],
    [{ type: 'returnForces', from: group('tueks-sietch:4', 5) }, 3, false],
  ] as const)('case 27: the Guild pays the bank half for %j', (action, price, accompanied) => {
    const table = turnOf('guild', { players: { guild: { forces: { 'tueks-sietch:4': 5 } } } }).play('guild', action);
    expect([table.spice('guild'), table.received('bank', 'fare')]).toEqual([5 - price, price]);
    expect(table.step === 'accompany').toBe(accompanied);
  });

  test('case 28: a Karama ships at half price, paid to the bank', () => {
    const table = turnOf('harkonnen', { players: { harkonnen: { hand: ['karama'] } } });
    table.play('harkonnen', { type: 'ship', to: 'habbanya-sietch:16', ordinary: 7, karama: 'karama' });
    expect([table.spice('harkonnen'), table.spice('guild'), table.hand('harkonnen')]).toEqual([6, 5, []]);
  });

  test('a Karama may be offered for another player’s shipment, and is spent only if taken up', () => {
    const offered = (): Table =>
      turnOf('atreides', { players: { fremen: { hand: ['karama'] } } }).play('fremen', {
        type: 'offerKarama',
        to: 'atreides',
      });
    const taken = offered().play('atreides', { type: 'ship', to: 'basin:8', ordinary: 4, karama: 'offered' });
    expect([taken.spice('atreides'), taken.hand('fremen')]).toEqual([6, []]);
    expect(offered().pass('atreides').free('fremen')?.karama?.cards).toEqual(['karama']);
  });

  test('case 29: the Fremen arrive for free, near The Great Flat only', () => {
    const table = turnOf('fremen', { storm: 5 });
    expect(table.refusal('fremen', { type: 'ship', to: 'habbanya-sietch:16', ordinary: 4 })).toBe('notAnArrival');
    expect(table.refusal('fremen', { type: 'ship', to: 'carthag:10', ordinary: 4 })).toBe('notAnArrival');
    table.play('fremen', { type: 'ship', to: 'cielago-west:0', ordinary: 4 });
    expect([table.spice('fremen'), table.step]).toEqual([3, 'move']);
  });

  test('case 30: a stronghold with two other factions is closed, even to an ally of one', () => {
    const table = turnOf('atreides', {
      alliances: [['emperor', 'atreides']],
      players: { ...CONTESTED, emperor: { forces: { 'arsunt:10': 1 } } },
    });
    expect(table.refusal('atreides', { type: 'ship', to: 'carthag:10', ordinary: 1 })).toBeUndefined();
    table.until('ship', 'emperor');
    expect(table.refusal('emperor', { type: 'ship', to: 'carthag:10', ordinary: 1 })).toBe('closed');
    expect(
      table.pass('emperor').refusal('emperor', { type: 'move', from: group('arsunt:10', 1), to: 'carthag:10' }),
    ).toBe('closed');
  });

  test('the Guild’s ally ships and cross-ships at half price, and the Guild’s own share goes to the bank', () => {
    const table = turnOf('atreides', {
      alliances: [['guild', 'atreides']],
      players: { atreides: { forces: { 'arrakeen:9': 4 } } },
    });
    expect(table.refusal('atreides', { type: 'returnForces', from: group('arrakeen:9', 1) })).toBe('noGuildPower');
    table
      .play('guild', { type: 'aid', allowance: 1 })
      .play('atreides', { type: 'crossShip', from: group('arrakeen:9', 3), to: 'red-chasm:6', fromAlly: 1 });
    expect([table.spice('atreides'), table.spice('guild'), table.received('bank', 'fare')]).toEqual([8, 6, 1]);
  });

  test('only the Atreides see the next spice card', () => {
    const table = turnOf('atreides', {}, { spiceDeck: ['old-gap'] });
    expect([table.view('atreides').nextSpiceCard, table.view('guild').nextSpiceCard]).toEqual(['old-gap', null]);
  });

  test('case 73: the advanced Guild may go first, which does not make it the aggressor', () => {
    const table = at({ phase: 'shipment', players: { atreides: { forces: { 'arrakeen:9': 3 } } } }, ADVANCED);
    table
      .play('guild', { type: 'goNow' })
      .play('guild', { type: 'ship', to: 'arrakeen:9', ordinary: 2 })
      .finish('shipment');
    expect(table.state.battle).toMatchObject({ aggressor: 'atreides', defender: 'guild' });
  });
});

describe('movement', () => {
  test.each([
    [0, undefined],
    [
      6,
      "Imperial Basin (sector 8) is 4 territories from Tuek's Sietch by the shortest open path, and your range is 3.",
    ],
  ])('case 31: a force just shipped to Arrakeen gives ornithopters, storm on %i', (storm, reason) => {
    const table = turnOf('emperor', {
      storm,
      players: { emperor: { forces: { 'tueks-sietch:4': 5 } }, atreides: { forces: { 'arrakeen:9': 3 } } },
    });
    table.play('emperor', { type: 'ship', to: 'arrakeen:9', ordinary: 1 }).until('move', 'emperor');
    expect(table.reason('emperor', { type: 'move', from: group('tueks-sietch:4', 5), to: 'imperial-basin:8' })).toBe(
      reason,
    );
  });

  test('case 32: the storm divides a territory', () => {
    const table = turnOf('guild', { storm: 6, players: { guild: { forces: { 'pasty-mesa:4': 2 } } } }).pass('guild');
    expect(table.refusal('guild', { type: 'move', from: group('pasty-mesa:4', 2), to: 'pasty-mesa:7' })).toBe(
      'outOfReach',
    );
    expect(
      table.refusal('guild', { type: 'move', from: group('pasty-mesa:4', 2), to: 'the-minor-erg:5' }),
    ).toBeUndefined();
  });

  test('case 33: nobody enters or leaves a stronghold in the storm, and its holder is unharmed', () => {
    const table = turnOf('guild', {
      storm: 13,
      players: { fremen: { forces: { 'sietch-tabr:13': 5, 'polar-sink': 1 } } },
    });
    expect(table.refusal('guild', { type: 'ship', to: 'sietch-tabr:13', ordinary: 1 })).toBe('inStorm');
    table.until('move', 'fremen');
    expect(table.refusal('fremen', { type: 'move', from: group('sietch-tabr:13', 5), to: 'plastic-basin:12' })).toBe(
      'inStorm',
    );
    expect(table.finish('shipment').forces('fremen', 'sietch-tabr:13')).toBe(5);
  });

  test.each([
    [5, 'outOfReach'],
    [4, undefined],
  ])('case 34: after %i of 5 leave Arrakeen, a Hajr of two steps meets %s', (leaving, refusal) => {
    const table = turnOf('atreides', { players: { atreides: { forces: { 'arrakeen:9': 5 }, hand: ['hajr'] } } }).pass(
      'atreides',
    );
    table.play('atreides', { type: 'move', from: group('arrakeen:9', leaving), to: 'hagga-basin:12', thenHajr: true });
    expect(
      table.refusal('atreides', { type: 'move', from: group('hagga-basin:12', leaving), to: 'sietch-tabr:13' }),
    ).toBe(refusal);
  });

  test('Hajr is spent only by the second move, which nobody else can make', () => {
    const players = {
      atreides: { forces: { 'basin:8': 1 }, hand: ['hajr' as const] },
      harkonnen: { forces: { 'arsunt:10': 1 } },
    };
    const table = turnOf('atreides', { players }).pass('atreides');
    table.play('atreides', { type: 'move', from: group('basin:8', 1), to: 'old-gap:9', thenHajr: true });
    expect(table.hand('atreides')).toEqual(['hajr']);
    table.play('atreides', { type: 'move', from: group('old-gap:9', 1), to: 'arrakeen:9' }).pass('harkonnen');
    expect(table.state.discards).toEqual(['hajr']);
    table.play('harkonnen', { type: 'move', from: group('arsunt:10', 1), to: 'polar-sink', thenHajr: true });
    expect(table.refusal('harkonnen', { type: 'move', from: group('polar-sink', 1), to: 'arsunt:10' })).toBe('noCard');
  });

  test('case 35: of two allies who share a territory, the later must leave or lose those forces', () => {
    const players = { guild: { forces: { 'pasty-mesa:5': 2 } }, emperor: { forces: { 'pasty-mesa:6': 3 } } };
    const table = at({ phase: 'shipment', storm: 8, alliances: [['guild', 'emperor']], players }).until(
      'move',
      'emperor',
    );
    expect(table.ask('emperor', 'move').mustLeave).toEqual(['pasty-mesa']);
    table.finish('shipment');
    expect([table.tanks('emperor'), table.tanks('guild')]).toEqual([3, 0]);
  });

  test('a move may not end beside an ally, and a shipment there must move on', () => {
    const players = { guild: { forces: { 'basin:8': 2 } }, atreides: { forces: { 'old-gap:8': 1 } } };
    const table = turnOf('atreides', { alliances: [['guild', 'atreides']], players })
      .play('atreides', { type: 'ship', to: 'basin:8', ordinary: 2 })
      .until('move');
    expect(table.refusal('atreides', { type: 'move', from: group('old-gap:8', 1), to: 'basin:8' })).toBe('allyThere');
    expect(table.pass('atreides').tanks('atreides')).toBe(2);
  });

  test('the last move of the phase cannot be undone, since play runs on from it', () => {
    const players = { atreides: { forces: { 'polar-sink': 1 } }, [BG]: { forces: { 'polar-sink': 1 } } };
    const move = { type: 'move', from: group('polar-sink', 1), to: 'arsunt:10' } as const;
    const table = at({ phase: 'shipment', players });
    expect(treachery.undoable?.(table.until('move', 'atreides').state, 0, move)).toBe(true);
    expect(treachery.undoable?.(table.until('move', BG).state, 5, move)).toBe(false);
  });
});

describe('advisors', () => {
  const advising = (forces: Staging['players'] = CONTESTED): Staging => ({
    phase: 'shipment',
    players: { ...forces, [BG]: { forces: { 'carthag:10': 2 }, advisors: ['carthag'] } },
  });

  test('case 69: they cannot become fighters in a closed stronghold', () => {
    const position = advising({ ...CONTESTED, guild: { forces: { 'basin:8': 1 } } });
    const table = at(
      {
        ...position,
        players: {
          ...position.players,
          [BG]: { forces: { 'carthag:10': 2, 'basin:8': 1 }, advisors: ['carthag', 'basin'] },
        },
      },
      ADVANCED,
    );
    expect(table.refusal(BG, { type: 'declare', territories: ['carthag'] })).toBe('cannotFlip');
    expect(table.ask(BG, 'declare').territories).toEqual(['basin']);
  });

  test('declared fighters fight', () => {
    const table = at(advising({ harkonnen: CONTESTED.harkonnen }), ADVANCED).play(BG, {
      type: 'declare',
      territories: ['carthag'],
    });
    expect(table.finish('shipment').state.battle?.defender).toBe(BG);
  });

  test('they become fighters when left alone', () => {
    const table = at(advising({ harkonnen: CONTESTED.harkonnen }), ADVANCED).until('move', 'harkonnen');
    table.play('harkonnen', { type: 'move', from: group('carthag:10', 2), to: 'arsunt:10' });
    expect(table.events('flipped')).toMatchObject([{ territory: 'carthag', advisors: false }]);
  });

  test('they may move into a closed stronghold, but not as fighters', () => {
    const players = {
      ...CONTESTED,
      guild: { forces: { 'arsunt:10': 1 } },
      [BG]: { forces: { 'arsunt:10': 2 }, advisors: ['arsunt' as const] },
    };
    const table = at({ phase: 'shipment', players }, ADVANCED).until('move', BG);
    const move = { type: 'move', from: group('arsunt:10', 2), to: 'carthag:10' } as const;
    expect(table.refusal(BG, { ...move, fighters: true })).toBe('cannotFlip');
    expect(table.play(BG, move).state.stacks.at(-1)).toMatchObject({ at: 'carthag:10', advisors: true });
  });
});
