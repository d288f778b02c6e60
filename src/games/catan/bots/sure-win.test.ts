import { QuickRandom } from 'turnhall/sdk';
import { botsOf, simulateMatch } from 'turnhall/testing';
import { expect, test } from 'vitest';
import catan from '../index.ts';
import { PLAYABLE_CARDS } from '../rules/components/names.ts';
import type { Action } from '../rules/directives/actions.ts';
import { points } from '../rules/scoring/points.ts';
import { giveDevCards } from '../rules/state/hands.ts';
import type { State } from '../rules/state/state.ts';
import { at, BLUE, position, RED, ROLL, run, type Table } from '../table.fixture.ts';
import { after, inMainPhase } from './search-helpers.ts';
import { HARD } from './strategy.ts';
import { sureWin } from './sure-win.ts';

const EIGHT_POINTS = { cities: at('2,13 4,13 6,13 8,13') };
const THREE_ROADS = run('2,13 3,12 4,13 5,12');

/** What hard plays for blue, which must win before anybody else is asked anything. */
function winningLine(table: Table): string[] {
  const played: string[] = [];
  while (table.decisions[0]?.seat === BLUE) {
    const action = table.advice('hard', BLUE);
    table.play(BLUE, action);
    played.push(action.type);
  }
  expect(table.result?.winners, played.join()).toEqual([BLUE]);
  return played;
}

test('hard wins with a card, two roads and a trade, and makes no offer first', () => {
  const blue = { ...EIGHT_POINTS, roads: THREE_ROADS, hand: { wood: 1, sheep: 4 }, devCards: ['yearOfPlenty'] };
  winningLine(position([blue, { settlements: at('4,3'), hand: { brick: 3 } }]));
});

test('hard settles on a harbour, and pays for the last point at its rate', () => {
  const blue = {
    cities: at('2,13 4,13 6,13'),
    settlements: at('5,6 8,9'),
    roads: run('6,3 7,4 8,3'),
    hand: { wood: 1, brick: 1, sheep: 1, wheat: 1, iron: 7 },
  };
  expect(winningLine(position([blue]))).toEqual(['build', 'tradeWithPort', 'tradeWithPort', 'build']);
});

test("hard takes the longest road by cutting the holder's", () => {
  const blue = {
    cities: at('2,13 4,13 6,13'),
    settlements: at('8,13'),
    roads: run('2,13 3,12 4,13 5,12 6,13 7,12', '5,10 4,9'),
    hand: { wood: 2, brick: 2, sheep: 1, wheat: 1 },
  };
  winningLine(position([blue, { roads: run('1,6 2,7 3,6 4,7 5,6 6,7 7,6 8,7') }]));
});

test('hard lays nine roads out of a hand too rich to search in full', () => {
  const blue = { ...EIGHT_POINTS, roads: THREE_ROADS, hand: { wood: 12, brick: 12 } };
  winningLine(position([blue, { roads: run('2,1 3,0 4,1 5,0 6,1 7,0 8,1 8,3 9,4 9,6 10,7 10,9') }]));
});

test('hard wins by road building before the roll', () => {
  const table = position([{ ...EIGHT_POINTS, roads: THREE_ROADS, devCards: ['roadBuilding'] }], { dice: [3, 4] });
  expect(winningLine(table)).toEqual(['activateDevCard', 'build', 'build']);
});

test('hard keeps its one card for the win, although the robber sits on its best hex', () => {
  const blue = {
    cities: at('2,13 4,13 6,13'),
    settlements: at('4,3 6,3 8,9'),
    hand: { iron: 3 },
    devCards: ['knight', 'yearOfPlenty'],
  };
  expect(winningLine(position([blue], { dice: [6, 6], preset: { robber: [4, 1] } }))[0]).toBe('rollDice');
});

test('hard keeps the half of its hand that wins', () => {
  const blue = { ...EIGHT_POINTS, roads: THREE_ROADS, hand: { wood: 2, brick: 2, sheep: 1, wheat: 1, iron: 2 } };
  winningLine(position([blue], { dice: [3, 4] }).play(BLUE, ROLL));
});

test('hard confirms the trade that wins, even with a rival who is as close', () => {
  const blue = { cities: at('3,0 5,0 7,0'), settlements: at('4,3 6,3 8,9'), hand: { wheat: 2, iron: 2, sheep: 1 } };
  const table = position([blue, { ...EIGHT_POINTS, hand: { iron: 1 } }]);
  table.play(BLUE, { type: 'offerTrade', give: ['sheep'], take: ['iron'], to: ['red'] });
  expect(winningLine(table.play(RED, { type: 'acceptTrade' }))).toEqual(['confirmTrade', 'build']);
});

/** Tries every listed action but those that draw a card or end the turn. */
function canWin(state: State, seen = new Set<string>()): boolean {
  if (state.phase === 'over') return true;
  if (state.phase === 'moveRobber') return canWin(inMainPhase(state), seen);
  const { hand, roads, settlements, cities } = state.players[state.active];
  const key = [hand, roads.toSorted(), settlements.toSorted(), cities.toSorted(), state.freeRoads, state.devCardPlayed];
  if (seen.has(key.join('/'))) return false;
  seen.add(key.join('/'));
  const isSure = ({ type }: Action): boolean => type !== 'endTurn' && type !== 'buyDevCard';
  const actions = catan.choices(state, state.active)?.actions.filter(isSure) ?? [];
  return actions.some((action) => canWin(after(state, state.active, [action]), seen));
}

test('the search finds a win exactly when trying everything does, and by legal moves', () => {
  const random = new QuickRandom('sure wins');
  const bots = Array(4).fill(botsOf(catan).get('random'));
  const found = Array.from({ length: 100 }, (_, game) => {
    const setup = { seats: 4, seed: `${game}`, options: { playerTrade: false, victoryPoints: 20 } };
    let state = inMainPhase(simulateMatch(catan, setup, bots, 100 + random.int(500)).match.state);
    const seat = state.active;
    state.players[seat].hand = state.bank.map(() => random.int(4));
    giveDevCards(state.players[seat], random.shuffle([...PLAYABLE_CARDS]).slice(0, random.int(2)), []);
    const victoryPoints = points(state, seat) + 1 + random.int(3);
    state = { ...state, options: { ...state.options, victoryPoints }, freeRoads: 0, devCardPlayed: false };

    const line = sureWin(state, HARD.winBudget);
    expect(line !== null, `game ${game}`).toBe(canWin(state));
    for (const action of line ?? []) {
      expect(catan.check(state, seat, action)).toBeUndefined();
      state = after(state, seat, [action]);
      if (state.phase === 'moveRobber') state = inMainPhase(state);
    }
    return state.phase === 'over';
  });
  expect(found.filter(Boolean).length).toBeGreaterThan(15);
});
