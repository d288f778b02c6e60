import type { Seat } from 'turnhall/sdk';
import type { Action } from '../../rules/actions.ts';
import { cardList, holds, total } from '../../rules/cards.ts';
import { COLOURS } from '../../rules/names.ts';
import { agreedTerms } from '../../rules/player-trade.ts';
import type { Offer, State, Terms } from '../../rules/state.ts';
import type { Mind } from '../mind.ts';
import { best, ranked } from '../trial.ts';
import { type Deal, isAboutToWin, Market, SMALL_TRADES, WORTH_AGREEING, WORTH_ASKING } from './bargaining.ts';

const COUNTERS_STUDIED = 4;

/** Another addressee who has accepted, or is likely to. */
function competingDeal(market: Market, offer: Offer, seat: Seat): Deal | undefined {
  for (const { seat: partner, answer } of offer.answers) {
    const deal = { partner, terms: offer };
    if (partner === seat || !market.isPayable(deal)) continue;
    if (answer === 'accepted' || (answer === 'waiting' && market.tempts(deal))) return deal;
  }
}

/** Other cards in return for those that are wanted, if the seat gains more than `floor` and the offerer still gains. */
function counterTerms(market: Market, offer: Offer, seat: Seat, offerer: Seat, floor: number): Terms | undefined {
  const deals = SMALL_TRADES.filter(({ take }) => total(take) === total(offer.take) && holds(take, offer.take))
    .map((terms) => ({ partner: seat, terms }))
    .filter((deal) => market.isPayable(deal) && market.lift(offerer, deal) > 1);
  return ranked(deals, (deal) => market.lift(seat, deal))
    .slice(0, COUNTERS_STUDIED)
    .find((deal) => {
      const gainOf = market.study(deal);
      return gainOf(seat) > floor && gainOf(offerer) > WORTH_AGREEING && !market.wins(deal);
    })?.terms;
}

export function answerOffer(mind: Mind, state: State, offer: Offer, seat: Seat): Action {
  const offerId = state.offersMade;
  const accept: Action = { type: 'acceptTrade', offerId };
  const reject: Action = { type: 'rejectTrade', offerId };
  if (!holds(state.players[seat].hand, offer.take) || isAboutToWin(state, state.active)) return reject;
  const market = new Market(mind, state);
  const deal = { partner: seat, terms: offer };
  if (market.wins(deal)) return reject;
  const gain = market.study(deal)(seat);

  // If the offerer gets the cards anyway, the only question is who is paid for them.
  const rival = mind.shrewd ? competingDeal(market, offer, seat) : undefined;
  if (rival) return market.lift(seat, deal) > 1 && gain > market.study(rival)(seat) ? accept : reject;

  const acceptable = gain > WORTH_AGREEING;
  if (acceptable && !mind.shrewd) return accept;
  const counter = counterTerms(market, offer, seat, state.active, acceptable ? gain * WORTH_ASKING : WORTH_AGREEING);
  if (!counter) return acceptable ? accept : reject;
  return { type: 'counterTrade', give: cardList(counter.take), take: cardList(counter.give), offerId };
}

/** Confirms the best answer, if it beats not trading. A bot stands by its own offer. */
export function closeOffer(mind: Mind, state: State, offer: Offer): Action {
  const offerId = state.offersMade;
  const market = new Market(mind, state);
  const fair = offer.answers.flatMap(({ seat: partner, answer }) => {
    const terms = agreedTerms(offer, partner);
    if (!terms || !market.isPayable({ partner, terms })) return [];
    if (market.wins({ partner, terms })) return [{ partner, gain: Infinity }];
    if (market.wins() || isAboutToWin(state, partner)) return [];
    const gain = market.study({ partner, terms })(state.active);
    return answer === 'accepted' || gain > 1 ? [{ partner, gain }] : [];
  });
  if (fair.length === 0) return { type: 'cancelTrade', offerId };
  return { type: 'confirmTrade', with: COLOURS[best(fair, ({ gain }) => gain).partner], offerId };
}
