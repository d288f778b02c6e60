// What a seat's income and harbours can buy. Income is counted in pips: cards for every 36 rolls.
import type { Seat } from 'turnhall/sdk';
import { COSTS, type Counts, KINDS, noCards, total } from '../../rules/components/cards.ts';
import { pips } from '../../rules/components/names.ts';
import type { State } from '../../rules/state/state.ts';

export interface Economy {
  income: Counts;
  /** What one card of each kind buys from the bank. */
  exchange: number[];
  /** The share of rolls that bring at least one card. */
  coverage: number;
  /** How many of each purchase the income pays for in 36 rolls, with bank trades. */
  roads: number;
  settlements: number;
  cities: number;
  devCards: number;
}

const NEWTON_STEPS = 3;

/** The rate of purchases at which surplus income, traded with the bank, exactly covers the missing resources. */
function pace(income: Counts, rates: readonly number[], cost: readonly number[]): number {
  let bought = total(income) / total(cost);
  for (let step = 0; step < NEWTON_STEPS; step++) {
    let supply = 0;
    let price = 0;
    for (let kind = 0; kind < KINDS; kind++) {
      const worth = income[kind] > bought * cost[kind] ? 1 / rates[kind] : 1;
      supply += worth * income[kind];
      price += worth * cost[kind];
    }
    bought = supply / price;
  }
  return bought;
}

export function economyOf(state: State, seat: Seat): Economy {
  const { rates } = state.players[seat];
  const income = noCards();
  let covered = 0;
  for (let roll = 2; roll <= 12; roll++) {
    let pays = false;
    for (const claim of state.claims[roll]) {
      if (claim.seat !== seat) continue;
      income[claim.kind] += claim.count * pips(roll);
      pays = true;
    }
    if (pays) covered += pips(roll);
  }
  return {
    income,
    exchange: rates.map((rate) => 1 / rate),
    coverage: covered / 36,
    roads: pace(income, rates, COSTS.road),
    settlements: pace(income, rates, COSTS.settlement),
    cities: pace(income, rates, COSTS.city),
    devCards: pace(income, rates, COSTS.devCard),
  };
}

/** The pips that a robber on this hex keeps from a seat. */
export function pipsBlocked(state: State, seat: Seat, hex: number): number {
  const roll = state.island.numbers[hex];
  for (const claim of state.claims[roll]) {
    if (claim.hex === hex && claim.seat === seat) return claim.count * pips(roll);
  }
  return 0;
}

/** About how many rolls must pass, by the odds of the dice, before a hand pays a cost. */
export function rollsToAfford(hand: Counts, { income, exchange }: Economy, cost: readonly number[]): number {
  let rounds = 0;
  for (let step = 0; step < NEWTON_STEPS; step++) {
    let balance = 0;
    let growth = 0.036;
    for (let kind = 0; kind < KINDS; kind++) {
      const spare = hand[kind] + rounds * income[kind] - cost[kind];
      const worth = spare >= 0 ? exchange[kind] : 1;
      balance += worth * spare;
      growth += worth * income[kind];
    }
    if (balance > -0.01) break;
    rounds -= balance / growth;
  }
  return 36 * rounds;
}

/** The cards that a hand still lacks of a cost once it has made every bank trade it can spare. */
export function cardsShort(hand: Counts, rates: readonly number[], cost: readonly number[]): number {
  let short = 0;
  for (let kind = 0; kind < KINDS; kind++) {
    const spare = hand[kind] - cost[kind];
    if (spare < 0) short -= spare;
    else if (spare >= rates[kind]) short -= Math.floor(spare / rates[kind]);
  }
  return Math.max(0, short);
}
