// One seat's position as numbers of about unit size. Changing any of them calls for tuning the weights again.
import type { Seat } from 'turnhall/sdk';
import { COSTS, KINDS, total } from '../../rules/cards.ts';
import { PIECE_LIMITS, PLAYABLE_CARDS, pips } from '../../rules/names.ts';
import { hasPieceLeft } from '../../rules/pieces.ts';
import { points } from '../../rules/points.ts';
import { geometryOf, type State } from '../../rules/state.ts';
import { cardsShort, type Economy, pipsBlocked, rollsToAfford } from './economy.ts';
import type { Frontier } from './frontier.ts';
import { type Outlook, outlookOf } from './outlook.ts';
import { armyLead, held, sizeToBeat } from './rivalry.ts';
import { clamp, Sheet } from './sheet.ts';

export const FEATURE_COUNT = 64;

const ROAD_AND_SETTLEMENT = COSTS.road.map((count, kind) => count + COSTS.settlement[kind]);

/** By the number of cards that a purchase still lacks. */
const CLOSENESS = [1, 4 / 9, 1 / 9, 0, 0, 0, 0];

/** How many other seats move before this one, once the active player's turn has ended. */
export function turnsToWait({ turn, active, players }: State, seat: Seat): number {
  return turn === 0 ? seat : (seat - active - 1 + players.length) % players.length;
}

function putRace(sheet: Sheet, state: State, seat: Seat): void {
  const { players, options } = state;
  const toGo = options.victoryPoints - points(state, seat);
  sheet.put(toGo > 8 ? (8 - toGo) / 8 : (8 - Math.max(0, toGo)) / 4);
  sheet.flag(toGo <= 0);
  sheet.flag(toGo <= 1);
  sheet.flag(toGo <= 2);
  sheet.flag(toGo <= 3);
  sheet.put(turnsToWait(state, seat) / (players.length - 1));
  sheet.put(state.turn === 0 ? 2 - players[seat].settlements.length : 0);
}

function putEconomy(sheet: Sheet, state: State, seat: Seat, economy: Economy): void {
  const { income } = economy;
  const { settlements, cities } = state.players[seat];
  let harbourIncome = 0;
  for (let kind = 0; kind < KINDS; kind++) {
    sheet.put(income[kind] / 8);
    sheet.put(income[kind] / (income[kind] + 2));
    harbourIncome += income[kind] * (economy.exchange[kind] - 1 / 4);
  }
  sheet.put(harbourIncome / 3);
  sheet.put(economy.coverage * 2);
  sheet.put(economy.roads / 8);
  sheet.put(economy.settlements / 4);
  sheet.put(economy.cities / 3);
  sheet.put(economy.devCards / 5);
  sheet.put(Math.log(1 + total(income) / 10));
  sheet.put(pipsBlocked(state, seat, state.robber) / 6);

  let bestUpgrade = 0;
  for (const vertex of settlements) {
    let sum = 0;
    for (const hex of geometryOf(state).vertices[vertex].hexes) sum += pips(state.island.numbers[hex]);
    bestUpgrade = Math.max(bestUpgrade, sum);
  }
  sheet.put(cities.length < PIECE_LIMITS.city ? bestUpgrade / 10 : 0);
  sheet.put(settlements.length / 3);
  sheet.flag(settlements.length === PIECE_LIMITS.settlement);
}

function putFrontier(sheet: Sheet, { best, sites, first, second }: Frontier): void {
  for (let roads = 0; roads < best.length; roads++) sheet.put(best[roads] / 10);
  sheet.put(Math.min(sites[0], 2) / 2);
  sheet.put(Math.min(sites[1], 3) / 3);
  sheet.put(Math.min(sites[2], 5) / 5);
  sheet.put(first / 10);
  sheet.put(second / 10);
}

function putAwards(sheet: Sheet, state: State, seat: Seat): void {
  const player = state.players[seat];
  const roadLead = player.roadLength - sizeToBeat(state, seat, 'longestRoad');
  const knightLead = armyLead(state, seat);
  sheet.flag(state.longestRoad === seat);
  sheet.put(clamp(roadLead, -5, 3) / 3);
  sheet.put(state.longestRoad === seat || !hasPieceLeft(player, 'road') ? 0 : 1 / (1 - Math.min(0, roadLead)));
  sheet.put(player.roads.length / 8);
  sheet.flag(state.largestArmy === seat);
  sheet.put(clamp(knightLead, -4, 2) / 2);
  sheet.flag(state.largestArmy !== seat && knightLead > 0);
  sheet.put(Math.min(player.knights, 4) / 3);
  for (const card of PLAYABLE_CARDS) sheet.put(held(player, card));
}

function putHand(sheet: Sheet, state: State, seat: Seat, { economy, frontier }: Outlook): void {
  const player = state.players[seat];
  const { hand, rates } = player;
  const size = total(hand);
  for (let kind = 0; kind < KINDS; kind++) sheet.put(Math.min(hand[kind], COSTS.city[kind] || 2) / 2);
  sheet.put(Math.min(size, 16) / 6);
  sheet.put(size > state.options.discardLimit ? Math.min(size, 16) / 8 : 0);

  const putNearness = (cost: readonly number[], useful: boolean): void => {
    sheet.put(useful ? 4 / (4 + rollsToAfford(hand, economy, cost)) : 0);
    sheet.put(useful ? CLOSENESS[cardsShort(hand, rates, cost)] : 0);
  };
  const canSettle = hasPieceLeft(player, 'settlement') && frontier.sites[1] > 0;
  putNearness(COSTS.city, hasPieceLeft(player, 'city') && player.settlements.length > 0);
  putNearness(frontier.sites[0] > 0 ? COSTS.settlement : ROAD_AND_SETTLEMENT, canSettle);
  putNearness(COSTS.devCard, state.deck.length > 0);
  putNearness(COSTS.road, hasPieceLeft(player, 'road'));
}

/** Describes a seat as if the active player's turn ended now. */
export function putFeatures(sheet: Sheet, state: State, seat: Seat): void {
  const outlook = outlookOf(state, seat);
  putRace(sheet, state, seat);
  putEconomy(sheet, state, seat, outlook.economy);
  putFrontier(sheet, outlook.frontier);
  putAwards(sheet, state, seat);
  putHand(sheet, state, seat, outlook);
}

const plainSheet = new Sheet(FEATURE_COUNT);

/** The next call overwrites the answer. */
export function featuresOf(state: State, seat: Seat): Float64Array {
  putFeatures(plainSheet, state, seat);
  return plainSheet.take();
}
