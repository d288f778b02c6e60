import { stage } from 'turnhall/testing';
import { describe, expect, test } from 'vitest';
import catan from '../../index.ts';
import {
  at,
  BLUE,
  BUY,
  card,
  city,
  END,
  EXAMPLE_BOARD,
  GREEN,
  ORANGE,
  PLENTY,
  position,
  RED,
  ROLL,
  road,
  settlement,
  verdict,
  WHITE,
} from '../../table.fixture.ts';

describe('with five seats', () => {
  test('case 49: everyone else gets a slot before the next turn', () => {
    const table = position([], { seats: 5 }).play(BLUE, END);
    for (const seat of [RED, WHITE, ORANGE, GREEN]) {
      expect(table.decisions).toMatchObject([{ seat, kind: 'specialBuild' }]);
      table.play(seat, END);
    }
    expect(table.decisions).toMatchObject([{ seat: RED, kind: 'preRoll' }]);
  });

  test('case 50: a slot allows building, and no trade, card or roll', () => {
    const red = { settlements: at('4,0'), hand: { wood: 4, brick: 1 }, devCards: ['knight'] };
    const table = position([{}, red], { seats: 5 }).play(BLUE, END);
    const actions = [
      { type: 'tradeWithPort', resourceToGive: 'wood', resourceToTake: 'iron' },
      { type: 'offerTrade', give: ['wood'], take: ['iron'] },
      card('knight'),
      ROLL,
      road('4,0 5,1'),
    ];
    expect(actions.map((action) => verdict(table, RED, action))).toEqual([
      'notNow',
      'notNow',
      'notNow',
      'notNow',
      'legal',
    ]);
  });

  test('a card bought in a slot is playable in the turn that follows', () => {
    const table = position([{}, { hand: PLENTY }], { seats: 5, preset: { devDeck: ['knight'] } })
      .play(BLUE, END)
      .play(RED, BUY);
    for (const seat of [RED, WHITE, ORANGE, GREEN]) table.play(seat, END);
    expect(verdict(table, RED, card('knight'))).toBe('legal');
  });

  test('nobody wins in a slot', () => {
    const table = position([{}, { settlements: at('4,0 6,0'), hand: PLENTY }], {
      seats: 5,
      options: { victoryPoints: 3 },
    });
    table.play(BLUE, END).play(RED, city('4,0'));
    for (const seat of [RED, WHITE, ORANGE, GREEN]) table.play(seat, END);
    expect(table.result?.winners).toEqual([RED]);
  });

  test('the phase can be turned off', () => {
    const table = position([], { seats: 5, options: { specialBuild: false } }).play(BLUE, END);
    expect(table.decisions).toMatchObject([{ seat: RED, kind: 'preRoll' }]);
  });
});

describe('when a clock runs out', () => {
  test('set-up takes the first corner with the most pips, and its first edge', () => {
    const byClock = stage(catan, { preset: EXAMPLE_BOARD }).timeOut(BLUE).timeOut(BLUE);
    const byHand = stage(catan, { preset: EXAMPLE_BOARD })
      .play(BLUE, settlement('2,9', 'setupBuild'))
      .play(BLUE, road('2,7 2,9', 'setupBuild'));
    expect(byClock.view()).toEqual(byHand.view());
  });

  test('a 7 drops half of the hand, and the robber goes where it hurts nobody', () => {
    const table = position(
      [{ settlements: at('3,0'), hand: { wood: 3, sheep: 4, iron: 2 } }, { settlements: at('5,0') }],
      { dice: [3, 4] },
    );
    table.timeOut(BLUE).timeOut(BLUE).timeOut(BLUE);
    expect(table.view().players[BLUE].handSize).toBe(5);
    expect(table.view().robber).toBe(2);
    expect(table.timeOut(BLUE).view().active).toBe(RED);
  });

  test('an offer is declined, or withdrawn', () => {
    const table = position([{ hand: { wood: 1 } }, { hand: { iron: 1 } }], { seats: 3 });
    table.play(BLUE, { type: 'offerTrade', give: ['wood'], take: ['iron'] }).play(RED, { type: 'acceptTrade' });
    table.timeOut(WHITE).timeOut(BLUE);
    expect(table.events().slice(-2)).toMatchObject([
      { type: 'rejected' },
      { type: 'offerClosed', reason: 'cancelled' },
    ]);
  });
});
