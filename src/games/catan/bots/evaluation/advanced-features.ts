// The features that only `hard` sees: the race to the last points, the road's room to grow, and finer points of
// income and hand. Changing any of them calls for tuning its weights again.
import type { Seat } from 'turnhall/sdk';
import { COSTS, KINDS, noCards, total } from '../../rules/components/cards.ts';
import { PIECE_LIMITS, pips } from '../../rules/components/names.ts';
import { AWARD_POINTS } from '../../rules/scoring/awards.ts';
import { points, publicPoints } from '../../rules/scoring/points.ts';
import type { State } from '../../rules/state/state.ts';
import { armyLead, held, sizeToBeat } from './award-race.ts';
import { type CachedFeatures, cachedFeaturesOf } from './cached-features.ts';
import { cardsShort, pipsBlocked, rollsToAfford } from './economy.ts';
import { clamp, FeatureBuffer } from './feature-buffer.ts';
import { FEATURE_COUNT, putFeatures, turnsToWait } from './features.ts';
import type { Frontier } from './frontier.ts';
import { roadReach } from './road-reach.ts';

const FORESIGHT_COUNT = 32;
const POINTS_PLANNED = 4;
const SETTLEMENTS_PLANNED = 2;
const PURCHASES_FOR_A_POINT = 4;
const PURCHASES_FOR_A_KNIGHT = 1.8;
const NEVER = 99;

const buffer = new FeatureBuffer(FEATURE_COUNT + FORESIGHT_COUNT);

function putTable(state: State, seat: Seat): void {
  const { players, options } = state;
  let rivalPoints = 0;
  for (let other = 0; other < players.length; other++) {
    if (other !== seat) rivalPoints = Math.max(rivalPoints, publicPoints(state, other));
  }
  const rivalToGo = options.victoryPoints - rivalPoints;
  buffer.put(clamp(5 - rivalToGo, -4, 4) / 4);
  buffer.flag(rivalToGo <= 2);
  buffer.flag(players.length === 2);
  buffer.flag(players.length === 3);
  buffer.put(players[seat].cities.length / PIECE_LIMITS.city);
}

function putIncome(state: State, seat: Seat, { economy: { income } }: CachedFeatures): void {
  const player = state.players[seat];
  const [wood, brick, sheep, wheat, iron] = income;
  buffer.put(Math.min(wood, brick) / 6);
  buffer.put(Math.min(wheat / 2, iron / 3) / 3);
  buffer.put(Math.min(sheep, wheat, iron) / 5);
  buffer.put(Math.min(wood, brick, sheep, wheat) / 4);
  let lacking = 0;
  let shipped = 0;
  let worstRate = 0;
  for (let kind = 0; kind < KINDS; kind++) {
    if (income[kind] === 0) lacking++;
    if (player.rates[kind] === 2) shipped = Math.max(shipped, income[kind]);
    worstRate = Math.max(worstRate, player.rates[kind]);
  }
  buffer.put(lacking / 2);
  buffer.put(shipped / 10);
  buffer.flag(worstRate <= 3);

  let richestHex = 0;
  for (let roll = 4; roll <= 10; roll++) {
    for (const claim of state.claims[roll]) {
      if (claim.seat === seat) richestHex = Math.max(richestHex, claim.count * pips(roll));
    }
  }
  const blocked = pipsBlocked(state, seat, state.robber);
  buffer.put(richestHex / 10);
  buffer.put((3 * blocked) / (total(income) + 1));
  buffer.put(blocked > 0 && held(player, 'knight') > 0 ? blocked / 6 : 0);
  buffer.put(blocked > 0 ? blocked / income[state.island.kinds[state.robber]] : 0);
}

/** The new roads that would win a seat the longest road, or `NEVER`. */
function roadsToAward(state: State, seat: Seat, reach: number[]): number {
  if (state.longestRoad === seat) return NEVER;
  const toBeat = sizeToBeat(state, seat, 'longestRoad');
  for (let roads = 1; roads < reach.length; roads++) if (reach[roads] > toBeat) return roads;
  const roads = toBeat + 4 - reach[3];
  return reach[3] > reach[2] && roads + state.players[seat].roads.length <= PIECE_LIMITS.road ? roads : NEVER;
}

function putRoad(state: State, seat: Seat, reach: number[], toAward: number): void {
  const toBeat = sizeToBeat(state, seat, 'longestRoad');
  buffer.put(clamp(reach[1] - toBeat, -4, 4) / 4);
  buffer.put(clamp(reach[3] - toBeat, -4, 6) / 4);
  buffer.put(Math.min(reach[3] - reach[0], 6) / 3);
  buffer.put(toAward === NEVER ? 0 : 2 / (1 + toAward));
  buffer.put(Math.max(0, state.players[seat].roads.length - 11) / 4);
}

function roadsToSites({ sites }: Frontier, wanted: number): number {
  let roads = 0;
  for (let site = 1; site <= wanted; site++) {
    let distance = 0;
    while (distance < sites.length && sites[distance] < site) distance++;
    roads += distance < sites.length ? distance : NEVER;
  }
  return roads;
}

const bill = noCards();

/** The quickest mix of buildings, awards and cards that brings the next few points, or the last ones. */
function putFinish(state: State, seat: Seat, { economy, frontier }: CachedFeatures, toAward: number): void {
  const { hand, rates, settlements, cities } = state.players[seat];
  const toGo = state.options.victoryPoints - points(state, seat);
  const knightsLacking = state.largestArmy === seat ? NEVER : Math.max(0, 1 - armyLead(state, seat));
  const byArmy = knightsLacking <= (state.deck.length > 0 ? 1 : 0) && (knightsLacking === 0 || toGo > 1);
  const wanted = Math.min(toGo, POINTS_PLANNED) - (byArmy ? AWARD_POINTS : 0);
  let fewestRolls = Infinity;
  let fewestCards = Infinity;
  for (let byRoad = 0; byRoad <= (toAward === NEVER ? 0 : 1); byRoad++) {
    const left = Math.max(0, wanted - byRoad * AWARD_POINTS);
    for (let founded = 0; founded <= Math.min(left, SETTLEMENTS_PLANNED); founded++) {
      const upgraded = Math.min(left - founded, settlements.length + founded, PIECE_LIMITS.city - cities.length);
      const roads = Math.max(byRoad * toAward, roadsToSites(frontier, founded));
      if (roads >= NEVER || settlements.length + founded - upgraded > PIECE_LIMITS.settlement) break;
      const drawn =
        PURCHASES_FOR_A_POINT * (left - founded - upgraded) + (byArmy ? PURCHASES_FOR_A_KNIGHT * knightsLacking : 0);
      for (let kind = 0; kind < KINDS; kind++) {
        bill[kind] =
          roads * COSTS.road[kind] +
          founded * COSTS.settlement[kind] +
          upgraded * COSTS.city[kind] +
          Math.ceil(drawn) * COSTS.devCard[kind];
      }
      fewestRolls = Math.min(fewestRolls, rollsToAfford(hand, economy, bill));
      fewestCards = Math.min(fewestCards, cardsShort(hand, rates, bill));
    }
  }
  const nearness = 10 / (10 + fewestRolls);
  buffer.put(2 * nearness);
  buffer.put(toGo <= POINTS_PLANNED ? 2 * nearness : 0);
  buffer.put(toGo <= POINTS_PLANNED ? 3 / (3 + fewestCards) : 0);
  buffer.flag(toGo <= POINTS_PLANNED && fewestCards === 0);
}

function putHoldings(state: State, seat: Seat, { economy: { income, exchange } }: CachedFeatures): void {
  const { hand, devCards, newDevCards, victoryCards } = state.players[seat];
  const size = total(hand);
  const sizeByMyRoll = size + (total(income) * turnsToWait(state, seat)) / 36;
  let scarce = 0;
  let spare = 0;
  for (let kind = 0; kind < KINDS; kind++) {
    scarce += Math.min(hand[kind], 3) / (1 + income[kind] / 2);
    spare += Math.max(0, hand[kind] - 2) * exchange[kind];
  }
  buffer.put(clamp(sizeByMyRoll + 1 - state.options.discardLimit, 0, 4) / 4);
  buffer.put(scarce / 2);
  buffer.put(Math.min(spare, 3));
  buffer.flag(size === 0);
  buffer.put(Math.min(hand[0], hand[1], 4) / 2);
  buffer.put(Math.min(hand[2], hand[3], hand[4], 2));
  buffer.put(clamp(devCards.length + newDevCards.length - victoryCards - 1, 0, 4) / 2);
}

/** All that `featuresOf` gives, and more. The next call overwrites the returned array. */
export function advancedFeaturesOf(state: State, seat: Seat): Float64Array {
  const cached = cachedFeaturesOf(state, seat);
  cached.roadReach ??= roadReach(state, seat);
  const toAward = roadsToAward(state, seat, cached.roadReach);
  putFeatures(buffer, state, seat);
  putTable(state, seat);
  putIncome(state, seat, cached);
  putRoad(state, seat, cached.roadReach, toAward);
  putFinish(state, seat, cached, toAward);
  putHoldings(state, seat, cached);
  return buffer.take();
}
