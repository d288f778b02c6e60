import { describe, expect, test } from 'vitest';
import { FACTION_IDS } from '../../data/index.ts';
import { ADVANCED, at, group, type Staging, type Table } from '../../table.fixture.ts';

function wormIn(position: Staging = {}): Table {
  return at({ phase: 'blow', lastBlows: ['south-mesa'], ...position }, { spiceDeck: ['worm', 'old-gap'] });
}

describe('the spice blow', () => {
  test('case 10: worms of turn 1 are set aside and shuffled back', () => {
    const table = at({ turn: 1, phase: 'blow' }, { spiceDeck: ['worm', 'worm', 'red-chasm'] });
    expect(table.state.spice).toEqual({ 'red-chasm:6': 8 });
    expect(table.events('nexus')).toEqual([]);
    expect(table.state.spiceDeck).toHaveLength(20);
    expect(table.state.spiceDeck.filter((card) => card === 'worm')).toHaveLength(6);
  });

  test('case 11: a blow in the storm leaves no spice, but still draws the next worm', () => {
    const table = at({ phase: 'blow', storm: 14 }, { spiceDeck: ['the-great-flat', 'worm'] });
    expect(table.state.spice).toEqual({});
    expect(table.until('nexus').events('worm')[0].territory).toBe('the-great-flat');
  });

  test('case 12: two worms make one Nexus and two rides, and spare the Fremen', () => {
    const table = at(
      {
        turn: 3,
        phase: 'blow',
        lastBlows: ['south-mesa'],
        spice: { 'south-mesa:4': 10 },
        players: { fremen: { forces: { 'south-mesa:4': 3 } }, harkonnen: { forces: { 'south-mesa:3': 4 } } },
      },
      { spiceDeck: ['worm', 'worm', 'old-gap'] },
    );
    expect(table.state.spice).toEqual({ 'old-gap:9': 6 });
    expect(table.tanks('harkonnen')).toBe(4);
    table.pass(...FACTION_IDS);
    table.play('fremen', { type: 'ride', from: group('south-mesa:4', 2), to: 'carthag:10' });
    table.play('fremen', { type: 'ride', from: group('south-mesa:4', 1), to: 'polar-sink' });
    expect([table.forces('fremen', 'carthag:10'), table.forces('fremen', 'polar-sink')]).toEqual([2, 1]);
    expect(table.events('nexus')).toHaveLength(1);
  });

  test('case 13: an alliance made in the Nexus comes too late to spare anyone', () => {
    const table = wormIn({
      players: { fremen: { forces: { 'south-mesa:4': 3 } }, atreides: { forces: { 'south-mesa:4': 2 } } },
    });
    table
      .play('fremen', { type: 'offerAlliance', to: 'atreides' })
      .play('atreides', { type: 'offerAlliance', to: 'fremen' });
    expect(table.state.players.fremen.ally).toBe('atreides');
    expect(table.tanks('atreides')).toBe(2);
  });

  test.each([
    ['spareAlly', 0],
    ['pass', 2],
  ] as const)('when the Fremen answer %s, their ally loses %i to the worm', (type, lost) => {
    const table = wormIn({
      alliances: [['fremen', 'atreides']],
      players: { atreides: { forces: { 'south-mesa:4': 2 } } },
    });
    expect(table.play('fremen', { type }).tanks('atreides')).toBe(lost);
  });

  test('case 59: each pile of the advanced game has its own last blow', () => {
    const table = at(
      { phase: 'blow', lastBlows: ['red-chasm', 'old-gap'], spice: { 'red-chasm:6': 8, 'old-gap:9': 6 } },
      { ...ADVANCED, spiceDeck: ['broken-land', 'worm', 'funeral-plain'] },
    ).finish('blow');
    expect(table.state.spice).toEqual({ 'red-chasm:6': 8, 'broken-land:11': 8, 'funeral-plain:14': 6 });
    expect(table.events('nexus')).toHaveLength(1);
  });

  test('the advanced Fremen may send a second worm to any sand', () => {
    const table = at(
      { phase: 'blow', lastBlows: ['red-chasm'], players: { guild: { forces: { 'imperial-basin:9': 4 } } } },
      { ...ADVANCED, spiceDeck: ['worm', 'worm', 'old-gap', 'hagga-basin'] },
    );
    expect(table.refusal('fremen', { type: 'placeWorm', territory: 'pasty-mesa' })).toBe('notSand');
    table.play('fremen', { type: 'placeWorm', territory: 'imperial-basin' });
    expect(table.tanks('guild')).toBe(4);
    expect(table.state.lastBlows[0]).toBe('old-gap');
  });
});

describe('the Nexus', () => {
  test('a change of alliance makes everybody undecided again, with no new deadline', () => {
    const table = wormIn({ alliances: [['guild', 'emperor']] });
    const before = table.match.decisions[0];
    table.pass('atreides', 'harkonnen');
    expect(table.refusal('guild', { type: 'offerAlliance', to: 'atreides' })).toBe('alreadyAllied');
    table.play('guild', { type: 'leaveAlliance' });
    expect(table.waiting).toHaveLength(6);
    expect(table.match.decisions[0].step).toBe(before.step);
    expect(table.match.decisions[0].id).not.toBe(before.id);
  });

  test('an offer wakes a player who had said done, and a withdrawn one makes no alliance', () => {
    const table = wormIn().pass('atreides').play('guild', { type: 'offerAlliance', to: 'atreides' });
    expect(table.ask('atreides', 'nexus').suitors).toEqual(['guild']);
    table
      .play('guild', { type: 'withdrawOffer', to: 'atreides' })
      .play('atreides', { type: 'offerAlliance', to: 'guild' })
      .finish('blow');
    expect(table.state.players.guild.ally).toBeNull();
    expect(table.state.allianceOffers).toEqual([]);
  });

  test('there is none in a game of two', () => {
    const table = at(
      { phase: 'blow', lastBlows: ['south-mesa'] },
      { factions: ['guild', 'emperor'], spiceDeck: ['worm', 'old-gap'] },
    );
    expect(table.events('worm')).toHaveLength(1);
    expect(table.state.phase).toBe('bidding');
  });
});
