// Trade between players: making offers, answering them and closing them.
import type { Seat } from 'turnhall/sdk';
import type { Action } from '../rules/actions.ts';
import {
  cardList,
  holds,
  KINDS,
  noCards,
  toCounts,
  total,
} from '../rules/cards.ts';
import type { CatanEvent } from '../rules/events.ts';
import { COLOURS } from '../rules/names.ts';
import { agreedTerms, exchange } from '../rules/player-trade.ts';
import { publicPoints } from '../rules/points.ts';
import { clone, type Offer, type State, type Terms } from '../rules/state.ts';
import { opponentsOf } from '../rules/turn.ts';
import type { Mind } from './tactics.ts';
import { best, ranked } from './trial.ts';
import { type Plan, planTurn } from './turn-search.ts';

const OFFERS_A_TURN = 2;
/** A refused offer is not made again for this many rounds. */
const ROUNDS_OF_SILENCE = 2;
/** By what share a trade must raise the chance of winning, to be worth asking for or agreeing to. */
const WORTH_ASKING = 0.03;
const WORTH_AGREEING = 0.005;
const TERMS_STUDIED = 4;
const BUDGET = 60;

/** Two points from the target, counting a hidden card as half a point. */
export function isAboutToWin(state: State, seat: Seat): boolean {
  const { devCards, newDevCards } = state.players[seat];
  const hidden = Math.min(2, (devCards.length + newDevCards.length) / 2);
  return publicPoints(state, seat) + hidden >= state.options.victoryPoints - 2;
}

function traded(world: State, partner: Seat, terms: Terms | null): State {
  const state = clone(world);
  state.offer = null;
  state.phase = 'main';
  if (terms) exchange(state, state.active, partner, terms);
  return state;
}

/** What the active player would go on to do after a trade, or after none. */
function sequel(
  mind: Mind,
  state: State,
  partner: Seat,
  terms: Terms | null,
): Plan {
  return planTurn(mind.judge, traded(state, partner, terms), {
    depth: mind.depth,
    budget: BUDGET,
  });
}

function valueTo({ judge }: Mind, seat: Seat, plan: Plan): number {
  return seat === plan.state.active
    ? plan.value
    : judge.chance(plan.state, seat);
}

/** Every trade of one or two cards out of a hand for one card of another kind. */
function smallTrades(hand: readonly number[]): Terms[] {
  const trades: Terms[] = [];
  for (let first = 0; first < KINDS; first++) {
    for (let second = first; second <= KINDS; second++) {
      const give = noCards().map(
        (_, kind) => Number(kind === first) + Number(kind === second),
      );
      if (!holds(hand, give)) continue;
      for (let kind = 0; kind < KINDS; kind++) {
        if (give[kind] === 0)
          trades.push({ give, take: noCards().with(kind, 1) });
      }
    }
  }
  return trades;
}

/** The terms that a seat has offered lately and that led to no trade. */
function refusedLately(
  events: readonly CatanEvent[],
  { active, players }: State,
): Set<string> {
  const refused = new Set<string>();
  let turns = ROUNDS_OF_SILENCE * players.length;
  let failed = false;
  for (let index = events.length - 1; index >= 0 && turns >= 0; index--) {
    const event = events[index];
    if (event.type === 'turnBegan') turns--;
    if (event.type === 'offerClosed' || event.type === 'traded')
      failed = event.type === 'offerClosed';
    if (event.type === 'offered' && event.seat === active && failed)
      refused.add(`${toCounts(event.give)} ${toCounts(event.take)}`);
  }
  return refused;
}

/** An offer that helps the active player a good deal, and that somebody is likely to have the cards and a reason for. */
export function proposeTrade(
  mind: Mind,
  state: State,
  events: readonly CatanEvent[],
): Action | null {
  const { judge } = mind;
  const seat = state.active;
  if (state.options.offerLimit - state.offersLeft >= OFFERS_A_TURN) return null;
  const partners = opponentsOf(state, seat).filter(
    (other) => !isAboutToWin(state, other),
  );
  const strengths = state.players.map((_, other) =>
    judge.strength(state, other),
  );
  const refused = refusedLately(events, state);
  const candidates = smallTrades(state.players[seat].hand).flatMap((terms) => {
    if (refused.has(`${terms.give} ${terms.take}`)) return [];
    const holders = partners.filter((other) =>
      holds(state.players[other].hand, terms.take),
    );
    if (holders.length === 0) return [];
    const own = judge.strength(traded(state, holders[0], terms), seat);
    if (own <= strengths[seat]) return [];
    const partner = holders.find(
      (other) =>
        judge.strength(traded(state, other, terms), other) >
        strengths[other] * (1 + WORTH_ASKING),
    );
    return partner === undefined ? [] : [{ terms, partner, own }];
  });
  if (candidates.length === 0) return null;

  const studied = ranked(candidates, ({ own }) => own)
    .slice(0, TERMS_STUDIED)
    .map(({ terms, partner }) => ({
      terms,
      value: sequel(mind, state, partner, terms).value,
    }));
  const { terms, value } = best(studied, (study) => study.value);
  if (value <= sequel(mind, state, seat, null).value * (1 + WORTH_ASKING))
    return null;
  return {
    type: 'offerTrade',
    give: cardList(terms.give),
    take: cardList(terms.take),
    to: partners.map((other) => COLOURS[other]),
  };
}

/** Accepts, or else asks for other cards in return for the one that is wanted, if both would still gain. */
export function answerOffer(
  mind: Mind,
  state: State,
  offer: Offer,
  seat: Seat,
): Action {
  const offerId = state.offersMade;
  const reject: Action = { type: 'rejectTrade', offerId };
  if (
    !holds(state.players[seat].hand, offer.take) ||
    isAboutToWin(state, state.active)
  )
    return reject;
  const without = sequel(mind, state, seat, null);
  const gains = (who: Seat, plan: Plan, share: number): boolean =>
    valueTo(mind, who, plan) > valueTo(mind, who, without) * (1 + share);
  if (gains(seat, sequel(mind, state, seat, offer), WORTH_AGREEING))
    return { type: 'acceptTrade', offerId };

  const prices =
    total(offer.take) > 1
      ? []
      : smallTrades(state.players[state.active].hand).filter(({ take }) =>
          holds(take, offer.take),
        );
  const counter = ranked(prices, (terms) =>
    mind.judge.chance(traded(state, seat, terms), seat),
  )
    .slice(0, TERMS_STUDIED)
    .find((terms) => {
      const plan = sequel(mind, state, seat, terms);
      return (
        gains(seat, plan, WORTH_AGREEING) &&
        gains(state.active, plan, WORTH_AGREEING)
      );
    });
  return counter
    ? {
        type: 'counterTrade',
        give: cardList(counter.take),
        take: cardList(counter.give),
        offerId,
      }
    : reject;
}

/** Confirms the best answer, if it beats not trading. A bot stands by its own offer. */
export function closeOffer(mind: Mind, state: State, offer: Offer): Action {
  const offerId = state.offersMade;
  const deals = offer.answers.flatMap(({ seat, answer }) => {
    const terms = agreedTerms(offer, seat);
    if (
      !terms ||
      !holds(state.players[state.active].hand, terms.give) ||
      isAboutToWin(state, seat)
    )
      return [];
    return [
      {
        seat,
        promised: answer === 'accepted',
        value: sequel(mind, state, seat, terms).value,
      },
    ];
  });
  const without = sequel(mind, state, state.active, null).value;
  const fair = deals.filter(
    ({ promised, value }) => promised || value > without,
  );
  if (fair.length === 0) return { type: 'cancelTrade', offerId };
  return {
    type: 'confirmTrade',
    with: COLOURS[best(fair, ({ value }) => value).seat],
    offerId,
  };
}
