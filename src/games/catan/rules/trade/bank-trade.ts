import type { Seat } from 'turnhall/sdk';
import { countsOf, kindOf, noCards, toCards, total, transfer } from '../components/cards.ts';
import { type Harbour, RESOURCES } from '../components/names.ts';
import type { ActionOf } from '../directives/actions.ts';
import { checkHolds } from '../state/hands.ts';
import type { Refusal } from '../state/refusals.ts';
import { geometryOf, type State } from '../state/state.ts';
import type { Log } from '../state/types.ts';

export const BANK_RATE = 4;

type BankTrade = ActionOf<'tradeWithPort'>;

function hasHarbour(state: State, seat: Seat, harbour: Harbour): boolean {
  const { edges, harbourEdges } = geometryOf(state);
  return harbourEdges.some((id, slot) => {
    const { start, end } = edges[id];
    return (
      state.island.harbours[slot] === harbour &&
      (state.vertexOwners[start] === seat || state.vertexOwners[end] === seat)
    );
  });
}

/** A named port charges its own rate, even if the player has a better one. */
function rateOf(state: State, seat: Seat, { portType, resourceToGive }: BankTrade): number {
  if (portType === undefined) return state.players[seat].rates[kindOf(resourceToGive)];
  if (portType === 'bank') return BANK_RATE;
  return portType === '3to1' ? 3 : 2;
}

export function checkBankTrade(state: State, seat: Seat, trade: BankTrade): Refusal | undefined {
  const { portType, resourceToGive, resourceToTake } = trade;
  if (resourceToGive === resourceToTake) return { code: 'sameResource' };
  if (portType !== undefined && portType !== 'bank') {
    if (!hasHarbour(state, seat, portType)) return { code: 'noHarbour', harbour: portType };
    if (portType !== '3to1' && portType !== resourceToGive) return { code: 'wrongHarbour', harbour: portType };
  }
  if (state.bank[kindOf(resourceToTake)] === 0) return { code: 'bankLacks', resource: resourceToTake, left: 0 };
  const price = noCards();
  price[kindOf(resourceToGive)] = rateOf(state, seat, trade);
  return checkHolds(state.players[seat], price);
}

export function tradeWithBank(state: State, seat: Seat, trade: BankTrade, log: Log): void {
  const { hand } = state.players[seat];
  const give = kindOf(trade.resourceToGive);
  const take = kindOf(trade.resourceToTake);
  const rate = rateOf(state, seat, trade);
  hand[give] -= rate;
  state.bank[give] += rate;
  state.bank[take]--;
  hand[take]++;
  log?.announce({
    type: 'tradedWithBank',
    seat,
    give: toCards(noCards().with(give, rate)),
    take: toCards(noCards().with(take, 1)),
  });
}

/** Several lots at the player's best rates. They are one move, so that an undo takes them all back. */
export function checkBankLots(state: State, seat: Seat, trade: ActionOf<'tradeWithBank'>): Refusal | undefined {
  if (trade.give.length === 0 || trade.take.length === 0) return { code: 'oneSidedTrade' };
  if (trade.give.some((resource) => trade.take.includes(resource))) return { code: 'sameResource' };
  const player = state.players[seat];
  const give = countsOf(trade.give);
  const lots = give.map((count, kind) => count / player.rates[kind]);
  if (!lots.every(Number.isInteger) || total(lots) !== trade.take.length) return { code: 'wrongRate' };
  const short = countsOf(trade.take).findIndex((count, kind) => count > state.bank[kind]);
  if (short >= 0) return { code: 'bankLacks', resource: RESOURCES[short], left: state.bank[short] };
  return checkHolds(player, give);
}

export function tradeBankLots(state: State, seat: Seat, trade: ActionOf<'tradeWithBank'>, log: Log): void {
  const { hand } = state.players[seat];
  const [give, take] = [countsOf(trade.give), countsOf(trade.take)];
  transfer(hand, state.bank, give);
  transfer(state.bank, hand, take);
  log?.announce({ type: 'tradedWithBank', seat, give: toCards(give), take: toCards(take) });
}
