// One seat's position as numbers of about unit size. Changing any of them calls for tuning the weights again.
import type { Seat } from 'turnhall/sdk';
import { COSTS, KINDS, total } from '../rules/cards.ts';
import { PIECE_LIMITS, PLAYABLE_CARDS, pips } from '../rules/names.ts';
import { hasPieceLeft } from '../rules/pieces.ts';
import { points } from '../rules/points.ts';
import { geometryOf, type Player, type State } from '../rules/state.ts';
import { cardsShort, type Economy, economyOf, pipsBlocked, rollsToAfford } from './economy.ts';
import { type Frontier, frontierOf } from './frontier.ts';

export const FEATURE_COUNT = 64;

const ROAD_AND_SETTLEMENT = COSTS.road.map((count, kind) => count + COSTS.settlement[kind]);

/** By the number of cards that a purchase still lacks. */
const CLOSENESS = [1, 4 / 9, 1 / 9, 0, 0, 0, 0];

/** The costly parts, which stay true for as long as nothing is built. */
interface Outlook extends Pick<State, 'claims' | 'edgeOwners'> {
  economy: Economy;
  frontier: Frontier;
}

const outlooks: Outlook[] = [];

function outlookOf(state: State, seat: Seat): Outlook {
  const { claims, edgeOwners } = state;
  const last: Outlook | undefined = outlooks[seat];
  if (last?.claims === claims && last.edgeOwners === edgeOwners) return last;
  const economy = last?.claims === claims ? last.economy : economyOf(state, seat);
  outlooks[seat] = { claims, edgeOwners, economy, frontier: frontierOf(state, seat, economy.income) };
  return outlooks[seat];
}

const features = new Float64Array(FEATURE_COUNT);
let filled = 0;

function put(value: number): void {
  features[filled++] = value;
}

function flag(holds: boolean): void {
  put(holds ? 1 : 0);
}

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

function putRace(state: State, seat: Seat): void {
  const { players, options } = state;
  const toGo = options.victoryPoints - points(state, seat);
  const turnsToWait = state.turn === 0 ? seat : (seat - state.active - 1 + players.length) % players.length;
  put(toGo > 8 ? (8 - toGo) / 8 : (8 - Math.max(0, toGo)) / 4);
  flag(toGo <= 0);
  flag(toGo <= 1);
  flag(toGo <= 2);
  flag(toGo <= 3);
  put(turnsToWait / (players.length - 1));
  put(state.turn === 0 ? 2 - players[seat].settlements.length : 0);
}

function putEconomy(state: State, seat: Seat, economy: Economy): void {
  const { income } = economy;
  const { settlements, cities } = state.players[seat];
  let harbourIncome = 0;
  for (let kind = 0; kind < KINDS; kind++) {
    put(income[kind] / 8);
    put(income[kind] / (income[kind] + 2));
    harbourIncome += income[kind] * (economy.exchange[kind] - 1 / 4);
  }
  put(harbourIncome / 3);
  put(economy.coverage * 2);
  put(economy.roads / 8);
  put(economy.settlements / 4);
  put(economy.cities / 3);
  put(economy.devCards / 5);
  put(Math.log(1 + total(income) / 10));
  put(pipsBlocked(state, seat, state.robber) / 6);

  let bestUpgrade = 0;
  for (const vertex of settlements) {
    let sum = 0;
    for (const hex of geometryOf(state).vertices[vertex].hexes) sum += pips(state.island.numbers[hex]);
    bestUpgrade = Math.max(bestUpgrade, sum);
  }
  put(cities.length < PIECE_LIMITS.city ? bestUpgrade / 10 : 0);
  put(settlements.length / 3);
  flag(settlements.length === PIECE_LIMITS.settlement);
}

function putFrontier({ best, sites, first, second }: Frontier): void {
  for (let roads = 0; roads < best.length; roads++) put(best[roads] / 10);
  put(Math.min(sites[0], 2) / 2);
  put(Math.min(sites[1], 3) / 3);
  put(Math.min(sites[2], 5) / 5);
  put(first / 10);
  put(second / 10);
}

function held({ devCards, newDevCards }: Player, card: string): number {
  let count = 0;
  for (let index = 0; index < devCards.length; index++) if (devCards[index] === card) count++;
  for (let index = 0; index < newDevCards.length; index++) if (newDevCards[index] === card) count++;
  return count;
}

function putAwards(state: State, seat: Seat): void {
  const player = state.players[seat];
  let rivalRoad = 4;
  let rivalArmy = 2;
  for (const other of state.players) {
    if (other === player) continue;
    rivalRoad = Math.max(rivalRoad, other.roadLength);
    rivalArmy = Math.max(rivalArmy, other.knights);
  }
  const roadLead = player.roadLength - rivalRoad;
  const armyLead = player.knights + held(player, 'knight') - rivalArmy;
  flag(state.longestRoad === seat);
  put(clamp(roadLead, -5, 3) / 3);
  put(state.longestRoad === seat || !hasPieceLeft(player, 'road') ? 0 : 1 / (1 - Math.min(0, roadLead)));
  put(player.roads.length / 8);
  flag(state.largestArmy === seat);
  put(clamp(armyLead, -4, 2) / 2);
  flag(state.largestArmy !== seat && armyLead > 0);
  put(Math.min(player.knights, 4) / 3);
  for (const card of PLAYABLE_CARDS) put(held(player, card));
}

function putHand(state: State, seat: Seat, { economy, frontier }: Outlook): void {
  const player = state.players[seat];
  const { hand, rates } = player;
  const size = total(hand);
  for (let kind = 0; kind < KINDS; kind++) put(Math.min(hand[kind], COSTS.city[kind] || 2) / 2);
  put(Math.min(size, 16) / 6);
  put(size > state.options.discardLimit ? Math.min(size, 16) / 8 : 0);

  const putNearness = (cost: readonly number[], useful: boolean): void => {
    put(useful ? 4 / (4 + rollsToAfford(hand, economy, cost)) : 0);
    put(useful ? CLOSENESS[cardsShort(hand, rates, cost)] : 0);
  };
  const canSettle = hasPieceLeft(player, 'settlement') && frontier.sites[1] > 0;
  putNearness(COSTS.city, hasPieceLeft(player, 'city') && player.settlements.length > 0);
  putNearness(frontier.sites[0] > 0 ? COSTS.settlement : ROAD_AND_SETTLEMENT, canSettle);
  putNearness(COSTS.devCard, state.deck.length > 0);
  putNearness(COSTS.road, hasPieceLeft(player, 'road'));
}

/** Describes a seat as if the active player's turn ended now. The next call overwrites the answer. */
export function featuresOf(state: State, seat: Seat): Float64Array {
  const outlook = outlookOf(state, seat);
  filled = 0;
  putRace(state, seat);
  putEconomy(state, seat, outlook.economy);
  putFrontier(outlook.frontier);
  putAwards(state, seat);
  putHand(state, seat, outlook);
  if (filled !== FEATURE_COUNT) throw new Error(`There are ${filled} features, not ${FEATURE_COUNT}.`);
  return features;
}
