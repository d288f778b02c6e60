import { QuickRandom } from 'turnhall/sdk';
import { stage } from 'turnhall/testing';
import { expect, test } from 'vitest';
import catan from '../../index.ts';
import { at, BLUE, position, RED, WHITE } from '../../table.fixture.ts';
import type { CatanEvent, Gain } from '../state/events.ts';
import { CardCount } from './card-count.ts';

const random = new QuickRandom('imagine');

test('an onlooker knows every hand until a card is stolen', () => {
  const table = stage(catan, { options: { offerLimit: 2 } });
  for (let moves = 0; moves < 300; moves++) {
    const [{ seat, kind }] = table.decisions;
    table.play(seat, kind === 'moveRobber' ? catan.fallback(table.state, seat, random) : table.advice('random', seat));
    if (table.events().some(({ type }) => type === 'robbed')) break;
    const imagined = catan.imagine(table.view(), table.events(), null, random);
    expect(imagined.players.map(({ hand }) => hand)).toEqual(table.state.players.map(({ hand }) => hand));
  }
  expect(table.view().turn).toBeGreaterThan(15);
});

test('an unseen theft is guessed by its odds, until a payment settles it', () => {
  const gains: Gain[] = [
    { seat: BLUE, hex: 0, resource: 'wood', count: 1 },
    { seat: RED, hex: 1, resource: 'brick', count: 1 },
    { seat: RED, hex: 2, resource: 'iron', count: 3 },
  ];
  const events: CatanEvent[] = [
    { type: 'produced', gains, blocked: null, short: [] },
    { type: 'robbed', seat: BLUE, victim: RED, resource: null },
  ];
  const redKeptBrick = (): number =>
    Array.from({ length: 1000 }, () => CardCount.of(events, 3).sample(random)).filter((hands) => hands[RED][1] === 1)
      .length / 1000;
  expect(redKeptBrick()).toBeCloseTo(0.75, 1);
  events.push({ type: 'built', seat: BLUE, piece: 'road', at: 0, free: false });
  expect(redKeptBrick()).toBe(0);
});

test('the active player is never imagined to hold the winning point', () => {
  const table = position([
    { cities: at('2,13 4,13 6,13 8,13'), settlements: at('4,3'), devCards: ['knight', 'knight', 'knight'] },
  ]);
  const held = Array.from(
    { length: 50 },
    () => catan.imagine(table.view(WHITE), table.events(WHITE), WHITE, random).players[BLUE].victoryCards,
  );
  expect(Math.max(...held)).toBe(0);
});
