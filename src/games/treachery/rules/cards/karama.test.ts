import { describe, expect, test } from 'vitest';
import { ADVANTAGE_IDS, ADVANTAGES, type Advantage, BG, type Card, type Faction } from '../../data/index.ts';
import { ADVANCED, at, duel, type Extras, fight, group, type Staging, type Table } from '../../table.fixture.ts';

const SIETCH = 'habbanya-sietch:16';

/** A position, how play goes on from it, and what is then measured without the block and with it. */
interface Trial {
  position: Staging;
  extras?: Extras;
  before?(table: Table): unknown;
  measure(table: Table): unknown;
  results: [unknown, unknown];
}

function battleOf(one: Faction, other: Faction, more: Staging = {}): Staging {
  const elite = (faction: Faction): number => Number(faction === 'emperor' || faction === 'fremen');
  const players = Object.fromEntries(
    [one, other].map((faction) => [faction, { forces: { [SIETCH]: { ordinary: 2, elite: elite(faction) } } }]),
  );
  return { phase: 'battle', ...more, players: { ...players, ...more.players } };
}

const buys =
  (buyer: Faction) =>
  (table: Table): Table =>
    table
      .until('bid', buyer)
      .play(buyer, { type: 'bid', amount: 2 })
      .skipUntil(() => table.events('cardSold').length > 0);
const ships = (table: Table, faction: Faction): Table =>
  table.until('ship', faction).play(faction, { type: 'ship', to: 'carthag:10', ordinary: 4 });
const topStrength =
  (faction: Faction) =>
  (table: Table): unknown =>
    table.until('plan').ask(faction, 'plan').strengths.at(-1);
const WORM = { phase: 'blow', lastBlows: ['basin'] } satisfies Staging;
const WORMS: Extras = { spiceDeck: ['worm', 'worm', 'old-gap', 'red-chasm'] };

const TRIALS: Record<Advantage, Trial> = {
  auctionSight: {
    position: { phase: 'bidding' },
    measure: (table) => table.until('bid').view('atreides').auctionCard !== null,
    results: [true, false],
  },
  spiceSight: {
    position: { phase: 'shipment' },
    measure: (table) => table.until('ship').view('atreides').nextSpiceCard !== null,
    results: [true, false],
  },
  prescience: {
    position: battleOf('atreides', 'fremen'),
    before: (table) =>
      table.play('atreides', { type: 'prescience', element: 'dial' }).play('fremen', { type: 'foretell', value: 1 }),
    measure: topStrength('fremen'),
    results: [
      { dial: 1, support: 0 },
      { dial: 4, support: 0 },
    ],
  },
  kwisatzHaderach: {
    position: battleOf('atreides', 'fremen', { atreidesLosses: 7 }),
    measure: (table) => table.until('plan').ask('atreides', 'plan').kwisatz,
    results: [[false, true], [false]],
  },
  freeCard: {
    position: { phase: 'bidding' },
    measure: (table) => buys('harkonnen')(table).hand('harkonnen').length,
    results: [2, 1],
  },
  allyTraitor: {
    position: battleOf('emperor', 'fremen', { alliances: [['harkonnen', 'emperor']] }),
    measure: (table) => table.until('callTraitor').waiting.includes('harkonnen'),
    results: [true, false],
  },
  capture: {
    position: battleOf('harkonnen', 'fremen'),
    before: (table) => fight(table, { harkonnen: { leader: 'feyd-rautha' } }).until('pause'),
    measure: (table) => table.finish('battle').state.captives.length,
    results: [1, 0],
  },
  auctionIncome: {
    position: { phase: 'bidding' },
    measure: (table) => buys('atreides')(table).spice('emperor'),
    results: [12, 10],
  },
  extraRevivals: {
    position: { phase: 'revival', alliances: [['emperor', 'atreides']], players: { atreides: { tanks: 9 } } },
    before: (table) => table.play('emperor', { type: 'aid', extraRevivals: 2 }),
    measure: (table) => table.until('revive').ask('atreides', 'revive').prices.length - 1,
    results: [5, 3],
  },
  gifts: {
    position: { phase: 'bidding', alliances: [['emperor', 'atreides']] },
    measure: (table) => table.refusal('emperor', { type: 'gift', amount: 1 }),
    results: [undefined, 'noGift'],
  },
  sardaukar: {
    position: battleOf('harkonnen', 'emperor'),
    measure: topStrength('emperor'),
    results: [
      { dial: 4, support: 3 },
      { dial: 3, support: 3 },
    ],
  },
  fares: {
    position: { phase: 'shipment' },
    measure: (table) => ships(table, 'atreides').spice('guild'),
    results: [9, 5],
  },
  guildRate: {
    position: { phase: 'shipment' },
    measure: (table) => ships(table, 'guild').spice('guild'),
    results: [3, 1],
  },
  allyRate: {
    position: { phase: 'shipment', alliances: [['guild', 'atreides']] },
    measure: (table) => ships(table, 'atreides').spice('atreides'),
    results: [8, 6],
  },
  crossShipping: {
    position: { phase: 'shipment' },
    measure: (table) => table.until('ship', 'guild').ask('guild', 'ship').cross !== null,
    results: [true, false],
  },
  guildOrder: {
    position: { phase: 'shipment' },
    measure: (table) => table.until('ship', 'guild').state.shipping?.done.length,
    results: [5, 3],
  },
  wormSafety: {
    position: { ...WORM, players: { fremen: { forces: { 'basin:8': 3 } } } },
    extras: WORMS,
    measure: (table) => table.until('nexus').tanks('fremen'),
    results: [0, 3],
  },
  allyWormSafety: {
    position: { ...WORM, alliances: [['fremen', 'atreides']], players: { atreides: { forces: { 'basin:8': 3 } } } },
    extras: WORMS,
    measure: (table) => table.until('nexus').tanks('atreides'),
    results: [0, 3],
  },
  extraWorms: {
    position: WORM,
    extras: WORMS,
    measure: (table) => table.skipUntil(() => table.step !== 'pause').step,
    results: ['placeWorm', 'nexus'],
  },
  allyRevivals: {
    position: { phase: 'revival', alliances: [['fremen', 'emperor']], players: { emperor: { tanks: 3 } } },
    measure: (table) => table.finish('revival').tanks('emperor'),
    results: [0, 2],
  },
  fremenRange: {
    position: { phase: 'shipment', players: { fremen: { forces: { 'basin:8': 1 } } } },
    measure: (table) => table.until('move', 'fremen').ask('fremen', 'move').range,
    results: [2, 1],
  },
  stormSafety: {
    position: { storm: 7, players: { fremen: { forces: { 'basin:8': 4 } } } },
    measure: (table) => table.finish('storm').events('forcesLost')[0].group.ordinary,
    results: [2, 4],
  },
  stormSight: {
    position: {},
    measure: (table) => table.finish('storm').view('fremen').nextStormCard !== null,
    results: [true, false],
  },
  fedaykin: {
    position: battleOf('harkonnen', 'fremen'),
    measure: topStrength('fremen'),
    results: [
      { dial: 4, support: 0 },
      { dial: 3, support: 0 },
    ],
  },
  freeSupport: {
    position: battleOf('harkonnen', 'fremen'),
    measure: topStrength('fremen'),
    results: [
      { dial: 4, support: 0 },
      { dial: 4, support: 3 },
    ],
  },
  accompany: {
    position: { phase: 'shipment' },
    measure: (table) => ships(table, 'atreides').step,
    results: ['accompany', 'move'],
  },
  voice: { position: battleOf('harkonnen', BG), measure: (table) => table.step === 'voice', results: [true, false] },
  charity: { position: { phase: 'charity' }, measure: (table) => table.finish('charity').spice(BG), results: [7, 5] },
  flip: {
    position: { phase: 'shipment', players: { [BG]: { forces: { 'carthag:10': 1 } } } },
    measure: (table) => ships(table, 'atreides').play(BG, { type: 'flip' }).events('flipped').length,
    results: [1, 0],
  },
};

describe('a Karama block', () => {
  test.each(ADVANTAGE_IDS)('on %s changes what the advantage does', (advantage) => {
    const { position, extras, before, measure, results } = TRIALS[advantage];
    const blocker = ADVANTAGES[advantage].faction === 'guild' ? 'harkonnen' : 'guild';
    const measured = [false, true].map((blocked) => {
      const table = at(
        { ...position, players: { ...position.players, [blocker]: { hand: ['karama'] } } },
        { ...ADVANCED, ...extras },
      );
      before?.(table);
      if (blocked) table.play(blocker, { type: 'block', advantage });
      return measure(table);
    });
    expect(measured).toEqual(results);
  });

  test('is used up by one use, and is refused outside its phase', () => {
    const table = at({ phase: 'shipment', players: { fremen: { hand: ['karama'] } } });
    expect(table.reason('fremen', { type: 'block', advantage: 'freeCard' })).toMatch(
      /played in Bidding, not in Shipment/,
    );
    table.play('fremen', { type: 'block', advantage: 'fares' });
    expect(ships(ships(table, 'atreides'), 'harkonnen').spice('guild')).toBe(9);
  });

  test('unlocks a plan whose parts it changes', () => {
    const table = at(battleOf('harkonnen', 'emperor', { players: { guild: { hand: ['karama'] } } }), ADVANCED);
    fight(table, { emperor: { leader: 'caid', dial: 4, support: 3 } }).play('guild', {
      type: 'block',
      advantage: 'sardaukar',
    });
    expect(table.waiting).toEqual(['harkonnen', 'emperor']);
  });
});

describe('special Karama powers', () => {
  const karama = { hand: ['karama', 'karama'] as Card[] };

  test('the Atreides see one whole plan, which must be locked first and stays locked', () => {
    const table = duel({ atreides: karama, guild: {} }, {}, ADVANCED)
      .until('plan')
      .play('atreides', { type: 'seePlan', target: 'guild' });
    expect(table.waiting).toEqual(['guild']);
    table.play('guild', { type: 'plan', leader: 'guild-rep', dial: 2 });
    expect([table.view('atreides').players[3].plan?.dial, table.view('fremen').players[3].plan]).toEqual([2, null]);
    expect(table.refusal('guild', { type: 'unlock' })).toBe('planExposed');
    expect(table.reason('atreides', { type: 'seePlan', target: 'guild' })).toMatch(/once in a game/);
  });

  test('the Harkonnen swap cards, and nothing else happens meanwhile', () => {
    const table = at(
      { phase: 'bidding', players: { harkonnen: { hand: ['karama', 'kulon'] }, guild: { hand: ['lasgun'] } } },
      ADVANCED,
    );
    table.play('harkonnen', { type: 'swapCards', target: 'guild', count: 1 });
    expect(table.refusal('emperor', { type: 'bribe', to: 'guild', amount: 1 })).toBe('notNow');
    table.play('harkonnen', { type: 'giveBack', cards: ['kulon'] });
    expect([table.hand('harkonnen'), table.hand('guild')]).toEqual([['lasgun'], ['kulon']]);
    expect(table.events('cardsTaken')).toMatchObject([{ count: 1, cards: null }]);
  });

  test('the Emperor revives three forces outside the limit', () => {
    const table = at({ phase: 'revival', players: { emperor: { ...karama, tanks: 9 } } }, ADVANCED).play('emperor', {
      type: 'imperialRevival',
      ordinary: 3,
    });
    expect(table.until('revive').play('emperor', { type: 'revive', ordinary: 3 }).tanks('emperor')).toBe(3);
  });

  test('the Guild stops a shipment, but never the Fremen', () => {
    const table = at({ phase: 'shipment', players: { guild: karama } }, ADVANCED);
    expect(table.refusal('guild', { type: 'stopShipment', target: 'fremen' })).toBe('noSpecialKarama');
    table.play('guild', { type: 'stopShipment', target: 'atreides' }).until('ship', 'atreides');
    expect(table.refusal('atreides', { type: 'ship', to: 'carthag:10', ordinary: 1 })).toBe('shipmentStopped');
  });

  test('the Fremen call a worm, and a Nexus and a ride follow', () => {
    const players = { fremen: { ...karama, forces: { 'basin:8': 2 } }, guild: { forces: { 'basin:8': 3 } } };
    const table = at({ phase: 'blow', players }, { ...ADVANCED, spiceDeck: ['old-gap', 'red-chasm'] }).play('fremen', {
      type: 'summonWorm',
      territory: 'basin',
    });
    expect(table.until('nexus').tanks('guild')).toBe(3);
    expect(
      table
        .until('ride')
        .play('fremen', { type: 'ride', from: group('basin:8', 2), to: SIETCH })
        .forces('fremen', SIETCH),
    ).toBe(2);
  });

  test('none exists in the basic game', () => {
    expect(
      at({ phase: 'shipment', players: { guild: karama } }).refusal('guild', {
        type: 'stopShipment',
        target: 'atreides',
      }),
    ).toBe('noSpecialKarama');
  });
});

describe('a worthless card as a Karama', () => {
  const sisters = (phase: Staging['phase'], extras: Extras = ADVANCED): Table =>
    at(
      { phase, players: { [BG]: { hand: ['kulon'] }, guild: { hand: ['karama'] } } },
      { ...extras, treacheryDeck: ['lasgun'] },
    );
  const winningBid = (amount: number): Table =>
    sisters('bidding').until('bid', BG).play(BG, { type: 'bid', amount, karama: 'kulon' }).until('cancelKarama');

  test('serves only the advanced Bene Gesserit', () => {
    expect(sisters('bidding', {}).refusal(BG, { type: 'block', advantage: 'freeCard', card: 'kulon' })).toBe(
      'notKarama',
    );
    expect(
      sisters('bidding').play(BG, { type: 'block', advantage: 'freeCard', card: 'kulon' }).pass('guild').state.blocks,
    ).toEqual(['freeCard']);
  });

  test('if cancelled behind a winning bid, the bid is paid in spice', () => {
    const table = winningBid(4).play('guild', { type: 'cancelKarama' });
    expect([table.hand(BG), table.spice(BG), table.state.discards]).toEqual([['lasgun'], 1, ['kulon', 'karama']]);
  });

  test('or the card is auctioned afresh', () => {
    const table = winningBid(9).play('guild', { type: 'cancelKarama' });
    expect([table.state.auction?.bid, table.state.row[0], table.waiting]).toEqual([null, 'lasgun', ['atreides']]);
  });

  test('if cancelled for a shipment, the shipment is chosen again', () => {
    const table = sisters('shipment')
      .until('ship', BG)
      .play(BG, { type: 'ship', to: SIETCH, ordinary: 8, karama: 'kulon' })
      .play('guild', { type: 'cancelKarama' });
    expect([table.step, table.waiting, table.state.stacks, table.spice(BG)]).toEqual(['ship', [BG], [], 5]);
  });
});
