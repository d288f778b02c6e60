import { describe, expect, test } from 'vitest';
import { BG, type Location } from '../../data/index.ts';
import treachery from '../../index.ts';
import { ADVANCED, at, type Seated } from '../../table.fixture.ts';

function holding(...locations: Location[]): Seated {
  return { forces: Object.fromEntries(locations.map((location) => [location, 1])) };
}

const THREE = holding('carthag:10', 'arrakeen:9', 'sietch-tabr:13');
const MISPREDICTED = { faction: 'guild', turn: 1 } as const;

describe('collection', () => {
  test.each([
    [1, 9],
    [0, 6],
  ])('case 52: with %i in Carthag, three forces on the spice collect %i', (inCarthag, collected) => {
    const forces = { 'south-mesa:4': 3, 'south-mesa:5': 2, 'carthag:10': inCarthag };
    const table = at({ phase: 'collection', spice: { 'south-mesa:4': 10 }, players: { harkonnen: { forces } } });
    expect([table.spice('harkonnen'), table.state.spice]).toEqual([10 + collected, { 'south-mesa:4': 10 - collected }]);
  });

  test('case 74: advisors neither contest a stronghold’s income nor share it', () => {
    const table = at(
      {
        phase: 'collection',
        players: {
          atreides: holding('arrakeen:9', 'tueks-sietch:4'),
          [BG]: { ...holding('arrakeen:9'), advisors: ['arrakeen'] },
        },
      },
      ADVANCED,
    );
    expect([table.received('atreides', 'income'), table.received(BG, 'income')]).toEqual([3, 0]);
  });
});

describe('victory', () => {
  test('case 54: three strongholds win alone, but not in an alliance or a game of two', () => {
    const position = { phase: 'mentat', players: { harkonnen: THREE } } as const;
    expect(at({ ...position, prediction: MISPREDICTED }).winners).toEqual(['harkonnen']);
    expect(at({ ...position, alliances: [['harkonnen', 'guild']] }).winners).toBeUndefined();
    expect(at(position, { factions: ['harkonnen', 'guild'] }).winners).toBeUndefined();
  });

  test('case 55: a shared stronghold counts for neither', () => {
    const players = {
      atreides: holding('arrakeen:9', 'carthag:10', 'tueks-sietch:4'),
      guild: holding('tueks-sietch:4'),
    };
    expect(at({ phase: 'battle', storm: 4, players }).state).toMatchObject({ turn: 3, victory: null });
  });

  test.each([
    [5, [BG], 6],
    [6, ['emperor', BG], 5],
  ])('case 56: predicted for turn 5, a win on turn %i goes to %j', (turn, winners, sides) => {
    const table = at({
      phase: 'mentat',
      turn,
      prediction: { faction: 'emperor', turn: 5 },
      alliances: [['emperor', BG]],
      players: { emperor: THREE, [BG]: holding('tueks-sietch:4') },
    });
    expect(table.winners).toEqual(winners);
    expect(treachery.sides?.(table.state)).toHaveLength(sides);
  });

  test('case 57: at the end the Fremen win if the sietches are theirs or empty, and otherwise the Guild', () => {
    const end = { phase: 'mentat', turn: 10 } as const;
    const fremen = holding('sietch-tabr:13');
    expect(at({ ...end, players: { fremen, guild: holding('tueks-sietch:4') } }).winners).toEqual(['fremen']);
    expect(
      at({ ...end, alliances: [['fremen', 'emperor']], players: { fremen, emperor: holding('tueks-sietch:4') } })
        .winners,
    ).toEqual(['guild']);
  });

  test('case 58: the prediction never takes over the Guild’s win at the end', () => {
    expect(
      at({
        phase: 'mentat',
        turn: 10,
        prediction: { faction: 'guild', turn: 10 },
        players: { emperor: holding('sietch-tabr:13') },
      }).winners,
    ).toEqual(['guild']);
  });

  test('with no Guild the Fremen win at the end, and with neither the most strongholds do, ties shared', () => {
    const end = {
      phase: 'mentat',
      turn: 10,
      players: { emperor: holding('sietch-tabr:13'), atreides: holding('arrakeen:9') },
    } as const;
    expect(at(end, { factions: ['atreides', 'emperor', 'fremen'] }).winners).toEqual(['fremen']);
    expect(at(end, { factions: ['atreides', 'emperor', 'harkonnen'] }).winners).toEqual(['atreides', 'emperor']);
  });
});
