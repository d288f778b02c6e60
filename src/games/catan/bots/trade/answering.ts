import type { Seat } from 'turnhall/sdk';
import { cardList, holds, total } from '../../rules/components/cards.ts';
import { COLOURS } from '../../rules/components/names.ts';
import type { Action } from '../../rules/directives/actions.ts';
import type { Offer, State, Terms } from '../../rules/state/state.ts';
import { agreedTerms } from '../../rules/trade/player-trade.ts';
import { best, ranked } from '../search-helpers.ts';
import type { Strategy } from '../strategy.ts';
import { type Deal, isAboutToWin, SMALL_TRADES, TradeEvaluator, WORTH_AGREEING, WORTH_ASKING } from './bargaining.ts';

const COUNTERS_STUDIED = 4;

/** Another addressee who has accepted, or is likely to. */
function competingDeal(tradeEvaluator: TradeEvaluator, offer: Offer, seat: Seat): Deal | undefined {
  for (const { seat: partner, answer } of offer.answers) {
    const deal = { partner, terms: offer };
    if (partner === seat || !tradeEvaluator.isPayable(deal)) continue;
    if (answer === 'accepted' || (answer === 'waiting' && tradeEvaluator.tempts(deal))) return deal;
  }
}

/** Other cards in return for those that are wanted, if the seat gains more than `floor` and the offerer still gains. */
function counterTerms(
  tradeEvaluator: TradeEvaluator,
  offer: Offer,
  seat: Seat,
  offerer: Seat,
  floor: number,
): Terms | undefined {
  const deals = SMALL_TRADES.filter(({ take }) => total(take) === total(offer.take) && holds(take, offer.take))
    .map((terms) => ({ partner: seat, terms }))
    .filter((deal) => tradeEvaluator.isPayable(deal) && tradeEvaluator.lift(offerer, deal) > 1);
  return ranked(deals, (deal) => tradeEvaluator.lift(seat, deal))
    .slice(0, COUNTERS_STUDIED)
    .find((deal) => {
      const gainOf = tradeEvaluator.study(deal);
      return gainOf(seat) > floor && gainOf(offerer) > WORTH_AGREEING && !tradeEvaluator.wins(deal);
    })?.terms;
}

export function answerOffer(strategy: Strategy, state: State, offer: Offer, seat: Seat): Action {
  const offerId = state.offersMade;
  const accept: Action = { type: 'acceptTrade', offerId };
  const reject: Action = { type: 'rejectTrade', offerId };
  if (!holds(state.players[seat].hand, offer.take) || isAboutToWin(state, state.active)) return reject;
  const tradeEvaluator = new TradeEvaluator(strategy, state);
  const deal = { partner: seat, terms: offer };
  if (tradeEvaluator.wins(deal)) return reject;
  const gain = tradeEvaluator.study(deal)(seat);

  // If the offerer gets the cards anyway, the only question is who is paid for them.
  const rival = strategy.modelsOpponents ? competingDeal(tradeEvaluator, offer, seat) : undefined;
  if (rival) return tradeEvaluator.lift(seat, deal) > 1 && gain > tradeEvaluator.study(rival)(seat) ? accept : reject;

  const acceptable = gain > WORTH_AGREEING;
  if (acceptable && !strategy.modelsOpponents) return accept;
  const counter = counterTerms(
    tradeEvaluator,
    offer,
    seat,
    state.active,
    acceptable ? gain * WORTH_ASKING : WORTH_AGREEING,
  );
  if (!counter) return acceptable ? accept : reject;
  return { type: 'counterTrade', give: cardList(counter.take), take: cardList(counter.give), offerId };
}

/** Confirms the best answer, if it beats not trading. An acceptance of its own terms need not gain anything. */
export function closeOffer(strategy: Strategy, state: State, offer: Offer): Action {
  const offerId = state.offersMade;
  const tradeEvaluator = new TradeEvaluator(strategy, state);
  const fair = offer.answers.flatMap(({ seat: partner, answer }) => {
    const terms = agreedTerms(offer, partner);
    if (!terms || !tradeEvaluator.isPayable({ partner, terms })) return [];
    if (tradeEvaluator.wins({ partner, terms })) return [{ partner, gain: Infinity }];
    if (tradeEvaluator.wins() || isAboutToWin(state, partner)) return [];
    const gain = tradeEvaluator.study({ partner, terms })(state.active);
    return answer === 'accepted' || gain > 1 ? [{ partner, gain }] : [];
  });
  if (fair.length === 0) return { type: 'cancelTrade', offerId };
  return { type: 'confirmTrade', with: COLOURS[best(fair, ({ gain }) => gain).partner], offerId };
}
