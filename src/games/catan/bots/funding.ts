import type { Seat } from 'turnhall/sdk';
import { hasPieceLeft } from '../rules/building/pieces.ts';
import { COSTS, holds, KINDS } from '../rules/components/cards.ts';
import type { Purchase } from '../rules/components/names.ts';
import type { Action } from '../rules/directives/actions.ts';
import { BANK_TRADES } from '../rules/directives/prebuilt.ts';
import type { State } from '../rules/state/state.ts';
import { cardsShort } from './evaluation/economy.ts';

/**
 * The bank trades after which a seat can make a purchase, or null if none will do. Cards go at the best rate
 * first, and from the biggest pile among equals.
 */
export function fund(state: State, seat: Seat, purchase: Purchase): Action[] | null {
  const player = state.players[seat];
  const { hand, rates } = player;
  const cost = COSTS[purchase];
  if (purchase === 'devCard' ? state.deck.length === 0 : !hasPieceLeft(player, purchase)) return null;
  if (holds(hand, cost)) return [];
  if (state.phase !== 'main' || cardsShort(hand, rates, cost) > 0) return null;

  const spare = hand.map((count, kind) => count - cost[kind]);
  const appeal = (kind: number): number => (spare[kind] < rates[kind] ? -Infinity : spare[kind] - 3 * rates[kind]);
  const trades: Action[] = [];
  for (let take = 0; take < KINDS; take++) {
    if (-spare[take] > state.bank[take]) return null;
    for (; spare[take] < 0; spare[take]++) {
      let give = 0;
      for (let kind = 1; kind < KINDS; kind++) if (appeal(kind) > appeal(give)) give = kind;
      spare[give] -= rates[give];
      trades.push(BANK_TRADES[give][take]);
    }
  }
  return trades;
}

/** Every set of bank trades that brings just the cards that a purchase lacks. It matters when more is to be bought. */
export function everyFunding(state: State, seat: Seat, purchase: Purchase): Action[][] {
  const { hand, rates } = state.players[seat];
  const spare = hand.map((count, kind) => count - COSTS[purchase][kind]);
  if (spare.some((count, kind) => -count > state.bank[kind])) return [];
  const wanted = spare.flatMap((count, kind) => Array<number>(Math.max(0, -count)).fill(kind));
  const fundings: Action[][] = [];
  const extend = (trades: Action[], firstGive: number): void => {
    if (trades.length === wanted.length) {
      fundings.push(trades);
      return;
    }
    for (let give = firstGive; give < KINDS; give++) {
      if (spare[give] < rates[give]) continue;
      spare[give] -= rates[give];
      extend([...trades, BANK_TRADES[give][wanted[trades.length]]], give);
      spare[give] += rates[give];
    }
  };
  extend([], 0);
  return fundings;
}
