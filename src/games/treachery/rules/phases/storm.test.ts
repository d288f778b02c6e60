import { describe, expect, test } from 'vitest';
import { ADVANCED, at, duel, Table } from '../../table.fixture.ts';

function dial(table: Table, first: number, second: number): Table {
  const [one, other] = table.until('dialStorm').waiting;
  return table.play(one, { type: 'dialStorm', dial: first }).play(other, { type: 'dialStorm', dial: second });
}

describe('the storm', () => {
  test('case 2: the first storm lands on the sum of the outermost circles’ dials', () => {
    const table = new Table(null).until('dialStorm');
    expect(table.waiting.map((faction) => table.state.players[faction].circle)).toEqual([1, 16]);
    dial(table, 20, 19);
    expect(table.state.storm).toBe(3);
    expect(table.state.players[table.state.stormOrder[0]].circle).toBe(4);
  });

  test('case 3: a circle in the storm’s own sector is already passed', () => {
    const { state } = dial(at({ storm: 2 }), 1, 1);
    expect(state.stormOrder.map((faction) => state.players[faction].circle)).toEqual([7, 10, 13, 16, 1, 4]);
  });

  test('case 4: the storm strikes each sector that it enters, sparing rock', () => {
    const forces = { 'false-wall-west:17': 3, 'cielago-north:2': 3, 'cielago-east:3': 3 };
    const table = dial(at({ storm: 16, spice: { 'cielago-north:2': 8 }, players: { emperor: { forces } } }), 2, 2);
    expect(table.state.stacks.map((stack) => stack.at).sort()).toEqual(['cielago-east:3', 'false-wall-west:17']);
    expect(table.events('spiceLost')).toMatchObject([{ at: 'cielago-north:2', amount: 8 }]);
  });

  test('case 5: the Shield Wall shelters Imperial Basin and Arrakeen', () => {
    const forces = { 'imperial-basin:9': 1, 'arrakeen:9': 1, 'old-gap:9': 1 };
    const table = dial(at({ storm: 7, players: { emperor: { forces } } }), 1, 2);
    expect(table.events('forcesLost').map(({ group }) => group.at)).toEqual(['old-gap:9']);
  });

  test('case 6: Family Atomics opens Carthag to the storm that follows, and leaves the game', () => {
    const table = at({
      turn: 4,
      storm: 9,
      players: {
        guild: { forces: { 'shield-wall:7': 2 }, hand: ['family-atomics'] },
        atreides: { forces: { 'arrakeen:9': 10 } },
        harkonnen: { forces: { 'carthag:10': 10 } },
      },
    });
    dial(table, 1, 1).until('familyAtomics').play('guild', { type: 'familyAtomics' });
    expect(table.state.stacks).toMatchObject([{ at: 'arrakeen:9', ordinary: 10 }]);
    expect(table.state.discards).toEqual([]);
    expect(table.hand('guild')).toEqual([]);
  });

  test.each([
    [6, 'notAtTheWall'],
    [12, undefined],
  ])('case 7: with the storm on %i, Family Atomics from Pasty Mesa meets %s', (storm, refusal) => {
    const table = at({
      storm,
      players: {
        guild: { forces: { 'pasty-mesa:5': 1 }, hand: ['family-atomics'] },
        emperor: { forces: { 'shield-wall:8': 1 }, hand: ['kulon'] },
      },
    });
    table.until('familyAtomics');
    if (!table.waiting.includes('guild')) table.play('guild', { type: 'hold' });
    expect(table.refusal('guild', { type: 'familyAtomics' })).toBe(refusal);
  });

  test('case 8: Weather Control is not played on turn 1, and later may hold the storm still', () => {
    const players = { guild: { hand: ['weather-control' as const], forces: { 'basin:8': 2 } } };
    const first = at({ turn: 1, players });
    expect(first.refusal('guild', { type: 'weatherControl', distance: 0 })).toBe('notAsked');
    expect(dial(first, 1, 1).state.phase).not.toBe('storm');

    const second = dial(at({ storm: 8, players }), 1, 1);
    expect(second.reason('guild', { type: 'weatherControl', distance: 11 })).toBe(
      'Weather Control must be from 0 to 10, not 11.',
    );
    second.play('guild', { type: 'weatherControl', distance: 0 });
    expect(second.state.storm).toBe(8);
    expect(second.forces('guild', 'basin:8')).toBe(2);
  });

  test('case 9: the combatants of the latest battle dial, however long ago it was', () => {
    const table = duel({ guild: {}, fremen: {} });
    table.skipUntil(() => table.state.turn === 4);
    expect(table.events('battle')).toHaveLength(1);
    expect(table.waiting).toEqual(['guild', 'fremen']);
  });
});

describe('the advanced Fremen in the storm', () => {
  test('case 64: they lose half, rounded up, whether struck or arriving', () => {
    const struck = at({ storm: 13, players: { fremen: { forces: { 'funeral-plain:14': 5 } } } }, ADVANCED);
    expect(struck.events('forcesLost')).toMatchObject([{ group: { ordinary: 3 }, cause: 'storm' }]);

    const arriving = at({ phase: 'shipment', storm: 14 }, ADVANCED).until('ship', 'fremen');
    arriving.play('fremen', { type: 'ship', to: 'the-great-flat:14', ordinary: 1 });
    expect([arriving.forces('fremen', 'the-great-flat:14'), arriving.tanks('fremen')]).toEqual([0, 1]);
  });

  test('they choose which forces die', () => {
    const table = at(
      { storm: 13, players: { fremen: { forces: { 'funeral-plain:14': { ordinary: 1, elite: 2 } } } } },
      ADVANCED,
    );
    expect(table.ask('fremen', 'stormLosses')).toMatchObject({ count: 2, minElite: 1, maxElite: 2 });
    table.play('fremen', { type: 'stormLosses', elite: 2 });
    expect(table.events('forcesLost')[0].group).toMatchObject({ ordinary: 0, elite: 2 });
  });

  test('they alone see the storm card, which replaces the dials', () => {
    const table = at({ storm: 3, stormCard: 5 }, ADVANCED);
    expect(table.state.storm).toBe(8);
    expect(table.view('fremen').nextStormCard).toBe(table.state.stormCard);
    expect(table.view('guild').nextStormCard).toBeNull();
  });
});
