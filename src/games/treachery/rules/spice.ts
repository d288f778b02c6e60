import type { Faction, Location } from '../data/index.ts';
import type { Funds, Payment, State, Verdict } from '../types/index.ts';
import { allyOf } from './players.ts';
import type { Fx } from './steps.ts';

/** The only function by which a player's spice changes, so that the log accounts for all of it. */
export function pay(
  game: State,
  from: Faction | 'bank',
  to: Faction | 'bank',
  amount: number,
  reason: Payment,
  fx: Fx,
  at?: Location,
): void {
  if (amount === 0) return;
  if (from !== 'bank') game.players[from].spice -= amount;
  if (to !== 'bank') game.players[to][reason === 'bribe' ? 'bribes' : 'spice'] += amount;
  fx.log?.announce({ type: 'paid', from, to, amount, reason, ...(at && { at }) });
}

/** Spice offered in a deal is set aside, so that an acceptance can never fail and show what the offerer holds. */
export function setAside(game: Pick<State, 'deals'>, faction: Faction): number {
  let total = 0;
  for (const deal of game.deals) if (deal.from === faction && !deal.accepted) total += deal.pay;
  return total;
}

export function freeSpice(game: State, faction: Faction): number {
  return game.players[faction].spice - setAside(game, faction);
}

/** What a faction has put up for the top bid, as the bidder or as the bidder's ally. */
export function stake(game: State, faction: Faction): number {
  const bid = game.auction?.bid;
  if (!bid || !game.backing || game.backing.karama) return 0;
  if (bid.faction === faction) return bid.amount - game.backing.fromAlly;
  return allyOf(game, bid.faction) === faction ? game.backing.fromAlly : 0;
}

export function spendable(game: State, faction: Faction): number {
  return freeSpice(game, faction) - stake(game, faction);
}

/** How much of a giver's allowance is covered. */
export function allowanceOf(game: State, giver: Faction): number {
  return Math.min(game.players[giver].aid.allowance, freeSpice(game, giver));
}

/** The top bid is not counted: whoever bids now outbids it, and so releases it. */
export function fundsOf(game: State, faction: Faction): Funds {
  const ally = allyOf(game, faction);
  return { own: freeSpice(game, faction), ally: ally ? allowanceOf(game, ally) : 0 };
}

/** The ally's share of a price: as stated, or else what the player lacks. */
export function allyShare(funds: Funds, price: number, stated?: number): number {
  return stated ?? Math.max(0, price - funds.own);
}

export function checkFunds(what: 'bid' | 'shipment', funds: Funds, price: number, stated?: number): Verdict {
  const max = Math.min(funds.ally, price);
  if (stated !== undefined && stated > max) return { code: 'allyShare', share: stated, max };
  const ally = stated ?? funds.ally;
  return price > funds.own + ally ? { code: 'tooDear', what, price, own: funds.own, ally } : undefined;
}

/** Pays for a card or a shipment, part of it from the ally's allowance. */
export function payJointly(
  game: State,
  buyer: Faction,
  price: number,
  fromAlly: number,
  payee: (payer: Faction) => Faction | 'bank',
  reason: Payment,
  fx: Fx,
): void {
  pay(game, buyer, payee(buyer), price - fromAlly, reason, fx);
  const ally = allyOf(game, buyer);
  if (!ally || fromAlly === 0) return;
  const giver = game.players[ally];
  giver.aid = { ...giver.aid, allowance: Math.max(0, giver.aid.allowance - fromAlly) };
  pay(game, ally, payee(ally), fromAlly, reason, fx);
}
