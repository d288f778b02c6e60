// The rulings in which the versions of the rules differ.
import { type StagedMatch, stage } from 'turnhall/testing';
import { describe, expect, test } from 'vitest';
import { BG, type Faction, LEADERS_OF } from '../data/index.ts';
import treachery from '../index.ts';
import { PASS, type Staging } from '../table.fixture.ts';
import type { Treachery } from '../types/index.ts';

type Match = StagedMatch<Treachery>;

/** Without a version, the match is a new one. */
function staged(factions: Faction[], position: Staging, rulesVersion?: number, advanced = false): Match {
  const preset = { factions, circles: [1, 4, 7].slice(0, factions.length), position: { turn: 3, ...position } };
  return stage(treachery, { seats: factions.length, seed: 's', options: { advanced }, preset, rulesVersion });
}

const spiceOf = ({ state }: Match): number[] => state.factions.map((faction) => state.players[faction].spice);
const askOf = (match: Match): unknown => match.picture(0).choices?.ask;

describe('the Emperor’s extra revivals', () => {
  const granted = (spice: number, version?: number): Match =>
    staged(
      ['guild', 'emperor', 'atreides'],
      {
        phase: 'revival',
        alliances: [['guild', 'emperor']],
        players: { guild: { spice, tanks: 8 }, emperor: { spice: 20 } },
      },
      version,
    ).play(1, { type: 'aid', extraRevivals: 3 });
  const revive = (ordinary: number): unknown => ({ type: 'revive', ordinary });

  test('come straight after the free ones, so an ally with no spice can have them', () => {
    const match = granted(0);
    expect(askOf(match)).toMatchObject({ prices: [0, 0, 0, 0, 0, 2, 4] });
    expect(match.advice('normal', 0)).toMatchObject({ ordinary: 4 });
    expect(match.refusal(0, revive(5))?.code).toBe('tooDear');
    expect(spiceOf(match.play(0, revive(4)))).toEqual([0, 14, 10]);
  });

  test('came after the ally’s third in version 1', () => {
    expect(granted(0, 1).refusal(0, revive(4))?.code).toBe('tooDear');
    expect(spiceOf(granted(4, 1).play(0, revive(4)))).toEqual([0, 18, 10]);
  });
});

describe('Fremen who are the Guild’s ally', () => {
  const allied = (version?: number): Match =>
    staged(
      ['fremen', 'guild', 'atreides'],
      { phase: 'shipment', alliances: [['fremen', 'guild']], players: { fremen: { spice: 5 } } },
      version,
    );
  const SHIP = { type: 'ship', to: 'arrakeen:9', ordinary: 6 };

  test('ship reserves anywhere at half price, paid to the Guild', () => {
    const match = allied();
    expect(askOf(match)).toMatchObject({
      rate: 'free',
      beyond: { rate: 'half', destinations: expect.arrayContaining([SHIP.to]) },
    });
    expect(match.refusal(0, { ...SHIP, ordinary: 11 })?.code).toBe('tooDear');
    expect(spiceOf(match.play(0, SHIP))).toEqual([2, 8, 10]);
  });

  test('still arrive for free near The Great Flat', () => {
    expect(spiceOf(allied().play(0, { ...SHIP, to: 'sietch-tabr:13' }))).toEqual([5, 5, 10]);
  });

  test('cannot go farther if the Guild withholds its rates, nor in version 1', () => {
    for (const match of [allied().play(1, { type: 'aid', power: false }), allied(1)]) {
      expect(match.refusal(0, SHIP)?.code).toBe('notAnArrival');
      expect(askOf(match)).toMatchObject({ beyond: null });
    }
  });
});

describe('advisors whose fighters hold Arrakeen', () => {
  const moving = (version?: number): Match => {
    const players: Staging['players'] = {
      [BG]: { forces: { 'arrakeen:9': 2, 'tueks-sietch:4': 3 }, advisors: ['tueks-sietch'] },
      atreides: { forces: { 'tueks-sietch:4': 2 } },
    };
    return staged([BG, 'atreides'], { phase: 'shipment', players }, version, true).play(0, PASS).play(0, PASS);
  };
  const FLY = { type: 'move', from: [{ at: 'tueks-sietch:4', ordinary: 3 }], to: 'imperial-basin:8' };

  test('move one territory, while the fighters fly', () => {
    const match = moving();
    expect(match.refusal(0, FLY)?.message).toMatch(/your range is 1/);
    expect(askOf(match)).toMatchObject({
      sources: expect.arrayContaining([
        expect.objectContaining({ at: 'tueks-sietch:4', reach: expect.not.arrayContaining([FLY.to]) }),
      ]),
    });
    expect(match.refusal(0, { ...FLY, to: 'pasty-mesa:4' })).toBeUndefined();
    expect(match.refusal(0, { ...FLY, from: [{ at: 'arrakeen:9', ordinary: 1 }], to: 'pasty-mesa:7' })).toBeUndefined();
  });

  test('flew too in version 1', () => {
    expect(moving(1).refusal(0, FLY)).toBeUndefined();
  });
});

describe('the order to be asked about revival only if more can be bought', () => {
  const reviving = (spice: number, version?: number, leaders: Staging['leaders'] = {}): Match =>
    staged(['atreides', 'guild'], { phase: 'revival', leaders, players: { atreides: { spice, tanks: 5 } } }, version);
  const isAsked = (match: Match): boolean => match.decisions[0].kind === 'revive';

  test('takes the free revivals of a player who cannot pay for one more', () => {
    expect([0, 1, 2].map((spice) => isAsked(reviving(spice)))).toEqual([false, false, true]);
    expect(reviving(0).state.players.atreides.tanks.ordinary).toBe(3);
  });

  test('asks a player who can pay only for a leader', () => {
    const leaders = Object.fromEntries(LEADERS_OF.atreides.map((leader) => [leader, { dead: true }]));
    expect([0, 1].map((spice) => isAsked(reviving(spice, undefined, leaders)))).toEqual([false, true]);
  });

  test('asked a player with no spice in version 1', () => {
    expect(isAsked(reviving(0, 1))).toBe(true);
  });
});

describe.each(['card', 'phase'])('the order to pass on this %s, given after the auction', (passAuction) => {
  function nextTurn(version?: number): string {
    const match = staged(['atreides', 'guild'], { phase: 'shipment' }, version);
    match.play(0, { type: 'orders', passAuction });
    while (match.state.turn === 3) match.timeOut(match.decisions[0].seat);
    return match.state.players.atreides.orders.passAuction;
  }

  test('ends with the turn', () => expect(nextTurn()).toBe('no'));
  test('reached into the next turn in version 1', () => expect(nextTurn(1)).toBe(passAuction));
});
