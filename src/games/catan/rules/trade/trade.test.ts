import { describe, expect, test } from 'vitest';
import {
  at,
  BLUE,
  END,
  hand,
  ORANGE,
  position,
  RED,
  run,
  settlement,
  type Table,
  verdict,
  WHITE,
} from '../../table.fixture.ts';

describe('with the bank', () => {
  const trade = (resourceToGive: string, resourceToTake: string, portType?: string): object => ({
    type: 'tradeWithPort',
    portType,
    resourceToGive,
    resourceToTake,
  });

  test('several lots are one move, each at its own rate', () => {
    const table = position([{ settlements: at('1,6'), hand: { wood: 4, sheep: 5 } }, { hand: { brick: 18 } }]);
    const lots = (give: string, take: string): object => ({
      type: 'tradeWithBank',
      give: give.split(' '),
      take: take.split(' '),
    });
    const faults = [
      lots('wood sheep sheep', 'iron'),
      lots('wood wood', 'iron wheat'),
      lots('wood wood', 'wood'),
      lots('wood wood wood wood', 'brick brick'),
      lots('wheat wheat wheat wheat', 'iron'),
    ].map((action) => verdict(table, BLUE, action));
    expect(faults).toEqual(['wrongRate', 'wrongRate', 'sameResource', 'bankLacks', 'missingCards']);
    expect(verdict(table, RED, lots('brick brick brick brick', 'iron'))).toBe('notYourMove');

    table.play(BLUE, lots('wood wood sheep sheep sheep sheep', 'iron brick'));
    expect(hand(table, BLUE)).toEqual({ wood: 2, sheep: 1, iron: 1, brick: 1 });
  });

  test('case 41: a harbour serves only its owner and its own resource', () => {
    const table = position([{ settlements: at('1,6'), hand: { sheep: 3 } }]);
    const verdicts = ['wood', 'sheep', '3to1'].map((port) => verdict(table, BLUE, trade('sheep', 'iron', port)));
    expect(verdicts).toEqual(['wrongHarbour', 'noHarbour', 'noHarbour']);
  });

  test('case 42: the card taken must be in the bank, and of another kind', () => {
    const table = position([{ hand: { wood: 4 } }, { hand: { iron: 19 } }]);
    expect(['iron', 'wood'].map((take) => verdict(table, BLUE, trade('wood', take)))).toEqual([
      'bankLacks',
      'sameResource',
    ]);
  });

  test('case 43: a harbour works as soon as it is settled, and not for a road', () => {
    const table = position([{ roads: run('7,4 8,3'), hand: { wood: 1, brick: 1, sheep: 1, wheat: 1, iron: 2 } }]);
    expect(verdict(table, BLUE, trade('iron', 'wood', 'iron'))).toBe('noHarbour');
    table.play(BLUE, settlement('8,3')).play(BLUE, trade('iron', 'wood', 'iron'));
    expect(hand(table, BLUE)).toEqual({ wood: 1 });
  });

  test.each([
    [undefined, 3],
    ['wood', 3],
    ['3to1', 2],
    ['bank', 1],
  ])('the port %s leaves %i of 5 wood to the owner of both harbours', (port, wood) => {
    const table = position([{ settlements: at('1,6 3,0'), hand: { wood: 5 } }]);
    expect(hand(table.play(BLUE, trade('wood', 'iron', port)), BLUE)).toEqual({ wood, iron: 1 });
  });
});

describe('between players', () => {
  const offer = (give: string[], take: string[], to?: string[]): object => ({ type: 'offerTrade', give, take, to });
  const confirm = (colour: string): object => ({ type: 'confirmTrade', with: colour });
  const WOOD_FOR_IRON = offer(['wood'], ['iron']);
  const [ACCEPT, REJECT, CANCEL] = ['acceptTrade', 'rejectTrade', 'cancelTrade'].map((type) => ({ type }));
  const tradeEvaluator = (extras = {}): Table =>
    position([{ hand: { wood: 2 } }, { hand: { sheep: 1 } }, { hand: { iron: 1 } }], extras);

  test('case 44: only the active player offers, after the roll, on valid terms', () => {
    const table = tradeEvaluator();
    const offers = [
      offer(['wood'], []),
      offer(['wood', 'wood'], ['wood', 'iron']),
      offer(['wood', 'wood', 'wood'], ['iron']),
    ];
    expect(offers.map((action) => verdict(table, BLUE, action))).toEqual([
      'oneSidedTrade',
      'sameResource',
      'missingCards',
    ]);
    expect(verdict(table, RED, offer(['sheep'], ['iron']))).toBe('notYourMove');
    expect(verdict(tradeEvaluator({ dice: [1, 1] }), BLUE, WOOD_FOR_IRON)).toBe('notNow');
  });

  test('case 45: accepting needs the cards and moves none, and cancelling voids it', () => {
    const table = tradeEvaluator().play(BLUE, WOOD_FOR_IRON);
    expect(verdict(table, RED, ACCEPT)).toBe('missingCards');
    expect(hand(table.play(WHITE, ACCEPT), WHITE)).toEqual({ iron: 1 });
    expect(verdict(table.play(BLUE, CANCEL), BLUE, confirm('white'))).toBe('offerClosed');
  });

  test('a counter-offer is confirmed on its own terms, without waiting for the rest', () => {
    const table = tradeEvaluator().play(BLUE, WOOD_FOR_IRON);
    table.play(WHITE, { type: 'counterTrade', give: ['iron'], take: ['wood', 'wood'] });
    table.play(RED, { type: 'counterTrade', give: ['sheep'], take: ['brick'] });
    expect([confirm('red'), confirm('orange'), END].map((action) => verdict(table, BLUE, action))).toEqual([
      'missingCards',
      'notAgreed',
      'notNow',
    ]);
    expect([verdict(table, WHITE, REJECT), verdict(table, WHITE, CANCEL)]).toEqual(['alreadyAnswered', 'notYourOffer']);
    table.play(BLUE, confirm('white'));
    expect([hand(table, BLUE), hand(table, WHITE)]).toEqual([{ iron: 1 }, { wood: 2 }]);
    expect(verdict(table, ORANGE, REJECT)).toBe('offerClosed');
  });

  test('an offer goes only to its addressees, and closes when all have declined', () => {
    const table = tradeEvaluator();
    const lists = [[], ['blue'], ['green'], ['red', 'red']];
    expect(lists.map((to) => verdict(table, BLUE, offer(['wood'], ['iron'], to)))).toEqual([
      'badAction',
      'noSuchOpponent',
      'noSuchOpponent',
      'addresseeTwice',
    ]);
    table.play(BLUE, offer(['wood'], ['iron'], ['red']));
    expect(verdict(table, WHITE, ACCEPT)).toBe('notAddressed');
    expect(table.play(RED, REJECT).view().phase).toBe('main');
  });

  test('a late answer cannot accept a newer offer', () => {
    const table = tradeEvaluator().play(BLUE, WOOD_FOR_IRON).play(BLUE, CANCEL).play(BLUE, WOOD_FOR_IRON);
    expect(table.refusal(WHITE, { ...ACCEPT, offerId: 1 })?.message).toBe('That offer is no longer open.');
    expect(verdict(table, WHITE, { ...ACCEPT, offerId: 2 })).toBe('legal');
  });

  test('offers are limited, and can be turned off', () => {
    const table = tradeEvaluator({ options: { offerLimit: 1 } })
      .play(BLUE, WOOD_FOR_IRON)
      .play(BLUE, CANCEL);
    expect(verdict(table, BLUE, WOOD_FOR_IRON)).toBe('noOffersLeft');
    expect(verdict(tradeEvaluator({ options: { playerTrade: false } }), BLUE, WOOD_FOR_IRON)).toBe('tradeIsOff');
  });

  test("an offer opens new decisions within the same step, so the turn's deadline stands", () => {
    const table = tradeEvaluator();
    const [before] = table.decisions;
    table.play(BLUE, offer(['wood'], ['iron'], ['white'])).play(WHITE, ACCEPT);
    const [closing] = table.decisions;
    const [resumed] = table.play(BLUE, CANCEL).decisions;
    expect(new Set([before.id, closing.id, resumed.id]).size).toBe(3);
    expect([closing.step, resumed.step]).toEqual([before.step, before.step]);
    expect(table.play(BLUE, END).decisions[0].step).not.toBe(before.step);
  });
});
