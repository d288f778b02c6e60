import { describe, expect, test } from 'vitest';
import { BG, type Card, type Faction } from '../../data/index.ts';
import { ADVANCED, at, type Seated, type Table } from '../../table.fixture.ts';

const FULL: Card[][] = [
  ['shield', 'shield', 'shield', 'shield'],
  ['snooper', 'snooper', 'snooper', 'snooper'],
  ['chaumas', 'chaumurky', 'ellaca-drug', 'gom-jabbar'],
  ['crysknife', 'maula-pistol', 'slip-tip', 'stunner'],
  ['baliset', 'kulon', 'la-la-la', 'jubba-cloak'],
];

/** One faction bids, and everybody else passes. */
function buy(table: Table, buyer: Faction, amount: number): Table {
  const sold = table.events('cardSold').length;
  table.until('bid', buyer).play(buyer, { type: 'bid', amount });
  return table.skipUntil(() => table.events('cardSold').length > sold);
}

describe('charity', () => {
  test('case 14: it brings a player up to 2 spice, and no further', () => {
    const table = at(
      { players: { atreides: { spice: 0 }, harkonnen: { spice: 1 }, emperor: { spice: 2 } } },
      { spiceDeck: ['old-gap'] },
    );
    const claimants: Faction[] = ['atreides', 'harkonnen', 'emperor'];
    for (const faction of claimants) table.play(faction, { type: 'orders', claimCharity: false });
    table.until('charity').play('atreides', { type: 'claimCharity' }).play('harkonnen', { type: 'claimCharity' });
    expect(table.reason('emperor', { type: 'claimCharity' })).toBe(
      'Charity is for players with less than 2 spice. You have 2.',
    );
    expect(claimants.map((faction) => table.received(faction, 'charity'))).toEqual([2, 1, 0]);
  });

  test('it is claimed unasked by default', () => {
    expect(at({ phase: 'charity', players: { guild: { spice: 1 } } }).spice('guild')).toBe(2);
  });

  test('case 70: the advanced Bene Gesserit receive 2 whatever they hold', () => {
    expect(at({ phase: 'charity', players: { [BG]: { spice: 9 } } }, ADVANCED).spice(BG)).toBe(11);
  });
});

describe('bidding', () => {
  test('case 15: one card is dealt for each eligible player, and the Atreides see each', () => {
    const [atreides, harkonnen, guild, fremen, sisters] = FULL.map((hand) => ({ hand }));
    const table = at(
      { phase: 'bidding', players: { atreides, harkonnen, emperor: { hand: ['hajr'] }, guild, fremen, [BG]: sisters } },
      { treacheryDeck: ['lasgun', 'karama'] },
    ).until('bid');
    expect([table.state.row.length, ...table.waiting]).toEqual([2, 'harkonnen']);
    expect(buy(table, 'harkonnen', 1).until('bid').waiting).toEqual(['emperor']);
    expect(table.events('cardUp', 'atreides').map(({ card }) => card)).toEqual(['lasgun', 'karama']);
    expect(table.events('cardUp', 'emperor').map(({ card }) => card)).toEqual([null, null]);
  });

  test('case 16: a pass does not bar a later bid, and the Emperor is paid', () => {
    const players = {
      atreides: { hand: FULL[0] },
      harkonnen: { hand: [...FULL[1], ...FULL[2]] },
      emperor: { hand: FULL[3] },
    };
    const table = at({ phase: 'bidding', players }).until('bid');
    table.pass('guild').play('fremen', { type: 'bid', amount: 1 }).pass(BG);
    expect(table.reason('guild', { type: 'bid', amount: 1 })).toBe('A bid must now be at least 2, not 1.');
    expect(table.reason('guild', { type: 'bid', amount: 6 })).toBe('That bid takes 6 spice. You have 5 to spend.');
    table.play('guild', { type: 'bid', amount: 2 }).pass('fremen', BG);
    expect([table.hand('guild').length, table.spice('guild'), table.spice('emperor')]).toEqual([1, 3, 12]);
    expect(table.until('bid').waiting).toEqual(['fremen']);
  });

  test('case 17: when all pass, the rest of the row goes back on the deck in order', () => {
    const row: Card[] = ['lasgun', 'hajr', 'kulon', 'karama', 'stunner'];
    const table = at({ phase: 'bidding', players: { [BG]: { hand: FULL[0] } } }, { treacheryDeck: row });
    buy(table, 'atreides', 1).finish('bidding');
    expect(table.events('rowReturned')).toMatchObject([{ count: 4 }]);
    expect(table.state.deck.slice(0, 4)).toEqual(row.slice(1));
  });

  test.each([6, 7])('case 18: from %i cards the Harkonnen end a purchase with 8', (held) => {
    const table = at({ phase: 'bidding', players: { harkonnen: { hand: [...FULL[0], ...FULL[1]].slice(0, held) } } });
    expect(buy(table, 'harkonnen', 1).hand('harkonnen')).toHaveLength(8);
    expect(table.until('bid').waiting).toEqual(['emperor']);
    expect(
      table
        .finish('bidding')
        .events('passed')
        .slice(-5)
        .map(({ faction }) => faction),
    ).not.toContain('harkonnen');
  });

  test('case 19: the whole price goes to the Emperor, even the Emperor’s own share', () => {
    const table = at({ phase: 'bidding', alliances: [['emperor', 'fremen']], players: { fremen: { spice: 1 } } });
    buy(table.play('emperor', { type: 'aid', allowance: 4 }), 'fremen', 5);
    expect([table.spice('fremen'), table.spice('emperor')]).toEqual([0, 11]);
    expect(table.state.players.emperor.aid.allowance).toBe(0);
  });

  test('whatever covers the top bid can be used for nothing else', () => {
    const table = at({ phase: 'bidding', alliances: [['atreides', 'guild']] }).play('guild', {
      type: 'aid',
      allowance: 5,
    });
    table.play('atreides', { type: 'bid', amount: 12, fromAlly: 3 });
    expect(table.refusal('guild', { type: 'aid', allowance: 2 })).toBe('allowanceCommitted');
    expect(table.refusal('guild', { type: 'bribe', to: 'fremen', amount: 3 })).toBe('tooDear');
    expect(table.free('atreides')?.deals?.spice).toBe(1);
  });

  describe('case 20: a bid backed by Karama', () => {
    const backed = (): Table => {
      const fremen: Seated = { hand: ['karama'] };
      return at({ phase: 'bidding', players: { fremen } }, { treacheryDeck: ['lasgun'] })
        .until('bid', 'fremen')
        .play('fremen', { type: 'bid', amount: 9, karama: 'karama' });
    };

    test('costs only the card if it wins', () => {
      const table = backed();
      expect(table.refusal('fremen', { type: 'block', advantage: 'freeCard' })).toBe('cardCommitted');
      table.pass(BG, 'atreides', 'harkonnen', 'emperor', 'guild');
      expect([table.hand('fremen'), table.spice('fremen'), table.spice('emperor')]).toEqual([['lasgun'], 3, 10]);
    });

    test('stays secret if it is outbid', () => {
      const table = buy(backed(), 'atreides', 10);
      expect(table.hand('fremen')).toEqual(['karama']);
      expect(JSON.stringify(table.match.events(null))).not.toContain('karama');
    });
  });

  test('case 21: a full hand cannot take a card with Karama', () => {
    const table = at({ phase: 'bidding', players: { guild: { hand: ['karama', 'shield', 'shield', 'shield'] } } })
      .until('bid', 'emperor')
      .pass('emperor');
    expect(table.refusal('guild', { type: 'takeCard' })).toBe('notAsked');
  });

  test('a Karama takes the card for nothing, and the Harkonnen still draw their free one', () => {
    const table = at({ phase: 'bidding', players: { harkonnen: { hand: ['karama'] } } })
      .until('bid')
      .play('atreides', { type: 'bid', amount: 7 });
    table.play('harkonnen', { type: 'takeCard' });
    expect([table.hand('harkonnen').length, table.spice('harkonnen'), table.spice('atreides')]).toEqual([2, 10, 10]);
  });

  test('an order to pass is carried out when the turn comes, and ends with the card', () => {
    const table = at({ phase: 'bidding' });
    const before = table.match.picture(null);
    table.play('harkonnen', { type: 'orders', passAuction: 'card' });
    expect(table.match.picture(null)).toEqual(before);
    expect(table.play('atreides', { type: 'bid', amount: 1 }).waiting).toEqual(['emperor']);
    expect(table.pass('emperor', 'guild', 'fremen', BG).until('bid').waiting).toEqual(['harkonnen']);
  });
});
