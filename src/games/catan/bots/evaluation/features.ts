// One seat's position as numbers of about unit size. Changing any of them calls for tuning the weights again.
import type { Seat } from 'turnhall/sdk';
import { hasPieceLeft } from '../../rules/building/pieces.ts';
import { COSTS, KINDS, total } from '../../rules/components/cards.ts';
import { PIECE_LIMITS, PLAYABLE_CARDS, pips } from '../../rules/components/names.ts';
import { points } from '../../rules/scoring/points.ts';
import { geometryOf, type State } from '../../rules/state/state.ts';
import { armyLead, held, sizeToBeat } from './award-race.ts';
import { type CachedFeatures, cachedFeaturesOf } from './cached-features.ts';
import { cardsShort, type Economy, pipsBlocked, rollsToAfford } from './economy.ts';
import { clamp, FeatureBuffer } from './feature-buffer.ts';
import type { Frontier } from './frontier.ts';

export const FEATURE_COUNT = 64;

const ROAD_AND_SETTLEMENT = COSTS.road.map((count, kind) => count + COSTS.settlement[kind]);

/** By the number of cards that a purchase still lacks. */
const CLOSENESS = [1, 4 / 9, 1 / 9, 0, 0, 0, 0];

/** How many other seats move before this one, once the active player's turn has ended. */
export function turnsToWait({ turn, active, players }: State, seat: Seat): number {
  return turn === 0 ? seat : (seat - active - 1 + players.length) % players.length;
}

function putRace(buffer: FeatureBuffer, state: State, seat: Seat): void {
  const { players, options } = state;
  const toGo = options.victoryPoints - points(state, seat);
  buffer.put(toGo > 8 ? (8 - toGo) / 8 : (8 - Math.max(0, toGo)) / 4);
  buffer.flag(toGo <= 0);
  buffer.flag(toGo <= 1);
  buffer.flag(toGo <= 2);
  buffer.flag(toGo <= 3);
  buffer.put(turnsToWait(state, seat) / (players.length - 1));
  buffer.put(state.turn === 0 ? 2 - players[seat].settlements.length : 0);
}

function putEconomy(buffer: FeatureBuffer, state: State, seat: Seat, economy: Economy): void {
  const { income } = economy;
  const { settlements, cities } = state.players[seat];
  let harbourIncome = 0;
  for (let kind = 0; kind < KINDS; kind++) {
    buffer.put(income[kind] / 8);
    buffer.put(income[kind] / (income[kind] + 2));
    harbourIncome += income[kind] * (economy.exchange[kind] - 1 / 4);
  }
  buffer.put(harbourIncome / 3);
  buffer.put(economy.coverage * 2);
  buffer.put(economy.roads / 8);
  buffer.put(economy.settlements / 4);
  buffer.put(economy.cities / 3);
  buffer.put(economy.devCards / 5);
  buffer.put(Math.log(1 + total(income) / 10));
  buffer.put(pipsBlocked(state, seat, state.robber) / 6);

  let bestUpgrade = 0;
  for (const vertex of settlements) {
    let sum = 0;
    for (const hex of geometryOf(state).vertices[vertex].hexes) sum += pips(state.island.numbers[hex]);
    bestUpgrade = Math.max(bestUpgrade, sum);
  }
  buffer.put(cities.length < PIECE_LIMITS.city ? bestUpgrade / 10 : 0);
  buffer.put(settlements.length / 3);
  buffer.flag(settlements.length === PIECE_LIMITS.settlement);
}

function putFrontier(buffer: FeatureBuffer, { best, sites, first, second }: Frontier): void {
  for (let roads = 0; roads < best.length; roads++) buffer.put(best[roads] / 10);
  buffer.put(Math.min(sites[0], 2) / 2);
  buffer.put(Math.min(sites[1], 3) / 3);
  buffer.put(Math.min(sites[2], 5) / 5);
  buffer.put(first / 10);
  buffer.put(second / 10);
}

function putAwards(buffer: FeatureBuffer, state: State, seat: Seat): void {
  const player = state.players[seat];
  const roadLead = player.roadLength - sizeToBeat(state, seat, 'longestRoad');
  const knightLead = armyLead(state, seat);
  buffer.flag(state.longestRoad === seat);
  buffer.put(clamp(roadLead, -5, 3) / 3);
  buffer.put(state.longestRoad === seat || !hasPieceLeft(player, 'road') ? 0 : 1 / (1 - Math.min(0, roadLead)));
  buffer.put(player.roads.length / 8);
  buffer.flag(state.largestArmy === seat);
  buffer.put(clamp(knightLead, -4, 2) / 2);
  buffer.flag(state.largestArmy !== seat && knightLead > 0);
  buffer.put(Math.min(player.knights, 4) / 3);
  for (const card of PLAYABLE_CARDS) buffer.put(held(player, card));
}

function putHand(buffer: FeatureBuffer, state: State, seat: Seat, { economy, frontier }: CachedFeatures): void {
  const player = state.players[seat];
  const { hand, rates } = player;
  const size = total(hand);
  for (let kind = 0; kind < KINDS; kind++) buffer.put(Math.min(hand[kind], COSTS.city[kind] || 2) / 2);
  buffer.put(Math.min(size, 16) / 6);
  buffer.put(size > state.options.discardLimit ? Math.min(size, 16) / 8 : 0);

  const putNearness = (cost: readonly number[], useful: boolean): void => {
    buffer.put(useful ? 4 / (4 + rollsToAfford(hand, economy, cost)) : 0);
    buffer.put(useful ? CLOSENESS[cardsShort(hand, rates, cost)] : 0);
  };
  const canSettle = hasPieceLeft(player, 'settlement') && frontier.sites[1] > 0;
  putNearness(COSTS.city, hasPieceLeft(player, 'city') && player.settlements.length > 0);
  putNearness(frontier.sites[0] > 0 ? COSTS.settlement : ROAD_AND_SETTLEMENT, canSettle);
  putNearness(COSTS.devCard, state.deck.length > 0);
  putNearness(COSTS.road, hasPieceLeft(player, 'road'));
}

/** Describes a seat as if the active player's turn ended now. */
export function putFeatures(buffer: FeatureBuffer, state: State, seat: Seat): void {
  const cached = cachedFeaturesOf(state, seat);
  putRace(buffer, state, seat);
  putEconomy(buffer, state, seat, cached.economy);
  putFrontier(buffer, cached.frontier);
  putAwards(buffer, state, seat);
  putHand(buffer, state, seat, cached);
}

const plainSheet = new FeatureBuffer(FEATURE_COUNT);

/** The next call overwrites the returned array. */
export function featuresOf(state: State, seat: Seat): Float64Array {
  putFeatures(plainSheet, state, seat);
  return plainSheet.take();
}
