// Bribes and deals. A deal is replaced and never changed, so that events and clones can share it.
import type { Faction } from '../data/index.ts';
import type { Deal, DealChoices, DealTerm, State, Verdict, Vow } from '../types/index.ts';
import { usesStormDeck } from './phases/storm.ts';
import { allyOf, checkOther, othersOf, plays } from './players.ts';
import { checkPayment, mostPayable } from './promises.ts';
import { FORESIGHT } from './sight.ts';
import { pay } from './spice.ts';
import { checkOptional, type Fx, type Handlers, present } from './steps.ts';

const MOST_DEALS = 6;
const ATREIDES_SHOWS: DealTerm[] = [
  { kind: 'showAuction', by: 'atreides' },
  { kind: 'showSpiceCard', by: 'atreides' },
];
const FREMEN_SHOWS: DealTerm[] = [{ kind: 'showStormCard', by: 'fremen' }];
const ALL_SHOWS = [...ATREIDES_SHOWS, ...FREMEN_SHOWS];

function showsOnOffer(game: State): DealTerm[] {
  if (plays(game, 'atreides')) return usesStormDeck(game) ? ALL_SHOWS : ATREIDES_SHOWS;
  return usesStormDeck(game) ? FREMEN_SHOWS : [];
}

function shipmentPromise(game: State, me: Faction): Vow | undefined {
  return game.shipping?.promises.find(({ faction }) => faction === me);
}

function checkTerms(game: State, me: Faction, other: Faction, terms: readonly DealTerm[]): Verdict {
  for (const { kind, by } of terms) {
    if (by !== me && by !== other) return { code: 'badTerm' };
    if (kind !== 'keepOut' && (by !== FORESIGHT[kind] || (kind === 'showStormCard' && !usesStormDeck(game))))
      return { code: 'badTerm' };
    const term = kind === 'keepOut' && by === me && shipmentPromise(game, me);
    if (term) return { code: 'breaksPromise', term };
  }
  return undefined;
}

function checkRoom(game: State, me: Faction): Verdict {
  return game.deals.filter(({ from }) => from === me).length < MOST_DEALS
    ? undefined
    : { code: 'tooManyDeals', limit: MOST_DEALS };
}

function dealOf(game: State, id: number): Deal | undefined {
  return game.deals.find((deal) => deal.id === id);
}

function checkAcceptance(game: State, me: Faction, id: number): Verdict {
  const deal = dealOf(game, id);
  if (!deal || deal.accepted || deal.to !== me) return { code: 'noSuchDeal', id };
  return checkTerms(game, me, deal.from, deal.terms) ?? checkPayment(game, me, deal.charge);
}

function mayEnd(deal: Deal | undefined, me: Faction): boolean {
  return deal !== undefined && (deal.from === me || deal.to === me) && deal.ending !== me;
}

function record(game: State, type: 'dealAccepted' | 'dealEnding' | 'dealEnded', deal: Deal, fx: Fx): void {
  game.deals = game.deals.flatMap((other) => (other.id !== deal.id ? [other] : type === 'dealEnded' ? [] : [deal]));
  fx.log?.announce({ type, deal });
}

export function dealChoices(game: State, me: Faction): DealChoices {
  const accept: number[] = [];
  const end: number[] = [];
  for (const deal of game.deals) {
    if (deal.to === me && !deal.accepted && !checkAcceptance(game, me, deal.id)) accept.push(deal.id);
    if (mayEnd(deal, me)) end.push(deal.id);
  }
  return {
    me,
    partners: othersOf(game, me),
    ally: allyOf(game, me),
    spice: mostPayable(game, me),
    mayOffer: game.deals.length < MOST_DEALS || !checkRoom(game, me),
    mayKeepOut: !shipmentPromise(game, me),
    shows: showsOnOffer(game),
    accept,
    end,
  };
}

export const dealActions = {
  bribe: {
    check: (game, me, { to, amount }) =>
      checkOptional(game, me) ??
      checkOther(game, me, to) ??
      (allyOf(game, me) === to ? { code: 'alliesDoNotPay' } : checkPayment(game, me, amount)),
    apply: (game, me, { to, amount }, fx) => pay(game, me, to, amount, 'bribe', fx),
  },
  offerDeal: {
    check(game, me, offer) {
      const spice = offer.pay + offer.charge;
      if (spice === 0 && offer.terms.length === 0 && offer.text === '') return { code: 'emptyDeal' };
      if (spice > 0 && allyOf(game, me) === offer.to) return { code: 'alliesDoNotPay' };
      return (
        checkOptional(game, me) ??
        checkOther(game, me, offer.to) ??
        checkRoom(game, me) ??
        checkTerms(game, me, offer.to, offer.terms) ??
        checkPayment(game, me, offer.pay)
      );
    },
    apply(game, from, { to, pay: paid, charge, terms, text }, fx) {
      const deal = { id: ++game.dealsOffered, from, to, pay: paid, charge, terms, text, accepted: false, ending: null };
      game.deals.push(deal);
      fx.log?.announce({ type: 'dealOffered', deal });
    },
  },
  acceptDeal: {
    check: (game, me, { id }) => checkOptional(game, me) ?? checkAcceptance(game, me, id),
    apply(game, me, { id }, fx) {
      const deal = present(dealOf(game, id));
      record(game, 'dealAccepted', { ...deal, accepted: true }, fx);
      pay(game, deal.from, me, deal.pay, 'bribe', fx);
      pay(game, me, deal.from, deal.charge, 'bribe', fx);
    },
  },
  endDeal: {
    check: (game, me, { id }) =>
      checkOptional(game, me) ?? (mayEnd(dealOf(game, id), me) ? undefined : { code: 'noSuchDeal', id }),
    apply(game, me, { id }, fx) {
      const deal = present(dealOf(game, id));
      record(game, deal.accepted && !deal.ending ? 'dealEnding' : 'dealEnded', { ...deal, ending: me }, fx);
    },
  },
} satisfies Handlers;
