import { describe, expect, test } from 'vitest';
import { BG } from '../data/index.ts';
import treachery from '../index.ts';
import { at, type Table } from '../table.fixture.ts';

describe('bribes and deals', () => {
  test('case 53: a bribe leaves the payer at once, and waits for the Mentat pause', () => {
    const table = at({ phase: 'bidding', players: { fremen: { spice: 0 } } }).play('emperor', {
      type: 'bribe',
      to: 'fremen',
      amount: 4,
    });
    expect(table.spice('emperor')).toBe(6);
    expect(table.until('bid', 'fremen').refusal('fremen', { type: 'bid', amount: 1 })).toBe('tooDear');
    expect(table.until('dialStorm').spice('fremen')).toBe(4);
  });

  test('allies cannot bribe each other, but the Emperor’s gift is usable at once', () => {
    const table = at({ phase: 'bidding', alliances: [['emperor', 'atreides']] });
    expect(table.refusal('emperor', { type: 'bribe', to: 'atreides', amount: 1 })).toBe('alliesDoNotPay');
    expect(table.refusal('atreides', { type: 'gift', amount: 1 })).toBe('noGift');
    expect(table.play('emperor', { type: 'gift', amount: 3 }).ask('atreides', 'bid').max).toBe(13);
    expect(treachery.allies?.(table.state, 0)).toEqual([2]);
  });

  test('a deal pays on acceptance, and shows the buyer what the Atreides see until the turn ends', () => {
    const table = at({ phase: 'bidding' }, { treacheryDeck: ['lasgun'] });
    table.play('guild', {
      type: 'offerDeal',
      to: 'atreides',
      pay: 2,
      terms: [{ kind: 'showAuction', by: 'atreides' }],
    });
    expect([table.view('guild').auctionCard, table.free('guild')?.deals?.spice]).toEqual([null, 3]);
    expect(table.refusal('fremen', { type: 'acceptDeal', id: 1 })).toBe('noSuchDeal');
    table.play('atreides', { type: 'acceptDeal', id: 1 });
    expect([table.view('guild').auctionCard, table.view('fremen').auctionCard]).toEqual(['lasgun', null]);
    expect([table.spice('guild'), table.state.players.atreides.bribes]).toEqual([3, 2]);
    expect(table.until('dialStorm').state.deals).toEqual([]);
  });

  test('a promise to keep out is enforced until both parties end it', () => {
    const table = at({ phase: 'shipment' });
    const ship = { type: 'ship', to: 'carthag:10', ordinary: 1 } as const;
    table.play('atreides', {
      type: 'offerDeal',
      to: 'guild',
      terms: [{ kind: 'keepOut', by: 'atreides', territory: 'carthag' }],
    });
    table.play('guild', { type: 'acceptDeal', id: 1 }).play('atreides', { type: 'endDeal', id: 1 });
    expect(table.refusal('atreides', ship)).toBe('keptOut');
    expect(table.play('guild', { type: 'endDeal', id: 1 }).refusal('atreides', ship)).toBeUndefined();
  });

  test('an ally sees only what is shown, and only as much allowance as is covered', () => {
    const table = at({ phase: 'bidding', alliances: [['guild', 'fremen']], players: { guild: { hand: ['hajr'] } } });
    expect(table.view('fremen').players[3].hand).toBeNull();
    table.play('guild', { type: 'aid', show: ['hand'], allowance: 99 });
    expect(table.view('fremen').players[3]).toMatchObject({ hand: ['hajr'], spice: null, aid: { allowance: 5 } });
    expect(table.view(BG).players[3]).toMatchObject({ hand: null, aid: null });
  });

  test('optional actions are capped for each step, and never change the open decision', () => {
    const table = at({ phase: 'bidding', players: { emperor: { spice: 50 } } });
    const before = table.match.decisions;
    const bribe = { type: 'bribe', to: 'guild', amount: 1 } as const;
    for (let count = 0; count < 12; count++) table.play('emperor', bribe);
    expect([table.refusal('emperor', bribe), table.match.decisions]).toEqual(['tooManyActions', before]);
    expect(table.pass('atreides').refusal('emperor', bribe)).toBeUndefined();
  });
});

describe('pauses', () => {
  const opening = (): Table =>
    at({ phase: 'shipment', players: { guild: { hand: ['karama'] }, fremen: { hand: ['kulon'] } } });

  test('ask everybody who holds any card, in a window that hides who is undecided', () => {
    const table = opening();
    expect(table.match.decisions).toMatchObject([
      { seat: 3, window: true, hidden: true },
      { seat: 4, window: true, hidden: true },
    ]);
    const before = table.match.picture(null);
    expect(table.pass('fremen').match.picture(null)).toEqual(before);
  });

  test('can be held open once by anybody, unseen, which makes an ordinary decision', () => {
    const table = opening();
    const before = table.match.picture(3);
    table.play('emperor', { type: 'hold' });
    expect(table.match.picture(3)).toEqual(before);
    expect(table.pass('guild', 'fremen').match.decisions).toMatchObject([{ seat: 2, kind: 'pause', window: false }]);
    expect(table.refusal('emperor', { type: 'hold' })).toBe('alreadyHeld');
  });

  test('last just as long for a player who passes them by standing order', () => {
    const table = at({ phase: 'bidding', players: { guild: { hand: ['kulon'] } } }).play('guild', {
      type: 'orders',
      passPauses: true,
    });
    expect([table.step, table.finish('bidding').step, table.waiting]).toEqual(['pause', 'pause', ['guild']]);
  });

  test('are left out once both Karamas lie in the discards', () => {
    const table = at({ phase: 'bidding', players: { guild: { hand: ['karama', 'karama', 'kulon'] } } });
    table
      .play('guild', { type: 'block', advantage: 'freeCard' })
      .play('guild', { type: 'block', advantage: 'auctionIncome' });
    expect(table.finish('bidding').step).toBe('ship');
  });
});
