import type { Seat } from 'turnhall/sdk';
import { kindOf, noCards, toCards } from '../components/cards.ts';
import type { Harbour } from '../components/names.ts';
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
