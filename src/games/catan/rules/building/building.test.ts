import { expect, test } from 'vitest';
import { at, BLUE, city, hand, PLENTY, position, road, run, settlement, verdict } from '../../table.fixture.ts';

test("case 17: a road cannot go on through an opponent's building", () => {
  const table = position([{ roads: run('4,3 5,4 6,3'), hand: PLENTY }, { settlements: at('6,3') }]);
  expect(verdict(table, BLUE, road('6,3 7,4'))).toBe('roadUnconnected');
  expect(verdict(table, BLUE, road('5,4 5,6'))).toBe('legal');
});

test('case 18: an edge is the same from either end, and joins neighbouring corners', () => {
  const table = position([{ settlements: at('5,4'), hand: PLENTY }, { roads: run('4,3 5,4') }]);
  expect(verdict(table, BLUE, road('5,4 4,3'))).toBe('edgeTaken');
  expect(verdict(table, BLUE, road('5,4 4,7'))).toBe('noSuchEdge');
});

test('case 19: a settlement keeps its distance, and may become a city at once', () => {
  const table = position([{ settlements: at('4,3'), roads: run('4,3 5,4 6,3'), hand: PLENTY }]);
  expect(verdict(table, BLUE, settlement('5,4'))).toBe('tooClose');
  expect(verdict(table, BLUE, city('6,3'))).toBe('noSettlementThere');
  expect(verdict(table, BLUE, settlement('8,9'))).toBe('settlementUnconnected');
  table.play(BLUE, settlement('6,3')).play(BLUE, city('6,3'));
  expect(table.view().players[BLUE].points.total).toBe(3);
  expect(hand(table, BLUE)).toEqual({ wood: 3, brick: 3, sheep: 3, wheat: 1, iron: 1 });
});

test('case 20: a city frees a settlement piece', () => {
  const table = position([{ settlements: at('4,3 2,9 8,9 5,12 8,13'), roads: run('4,3 5,4 6,3'), hand: PLENTY }]);
  expect(verdict(table, BLUE, settlement('6,3'))).toBe('noPieceLeft');
  expect(verdict(table.play(BLUE, city('2,9')), BLUE, settlement('6,3'))).toBe('legal');
});

test('case 21: quantities matter, and the refusal says what is missing', () => {
  const table = position([{ settlements: at('4,3'), hand: { wheat: 1, iron: 1, wood: 3 } }]);
  expect(table.refusal(BLUE, city('4,3'))?.message).toBe('You need 1 more wheat and 2 more iron.');
});

test('the view says why each thing cannot be built', () => {
  const table = position([{ settlements: at('4,3'), hand: { wood: 1, brick: 1, sheep: 1, wheat: 1 } }]);
  expect(table.view(BLUE).obstacles).toMatchObject({
    road: null,
    settlement: { code: 'noSpot' },
    devCard: { code: 'missingCards', missing: { iron: 1 } },
    knight: { code: 'cardNotHeld' },
    offer: null,
  });
});
