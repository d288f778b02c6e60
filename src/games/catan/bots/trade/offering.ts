import type { Seat } from 'turnhall/sdk';
import { cardList, toCounts, total } from '../../rules/components/cards.ts';
import { COLOURS } from '../../rules/components/names.ts';
import type { Action } from '../../rules/directives/actions.ts';
import type { CatanEvent } from '../../rules/state/events.ts';
import { opponentsOf } from '../../rules/state/seats.ts';
import type { State, Terms } from '../../rules/state/state.ts';
import { best, ranked } from '../search-helpers.ts';
import type { Strategy } from '../strategy.ts';
import { type Deal, isAboutToWin, SMALL_TRADES, TradeEvaluator, WORTH_AGREEING, WORTH_ASKING } from './bargaining.ts';

/** A refused offer is not made again for this many rounds. */
const ROUNDS_OF_SILENCE = 2;
/** A player who declines this many in that time gets no more offers. After one more refusal, nobody does. */
const REFUSALS_HEEDED = 2;
const DEALS_STUDIED_AN_OFFER = 2;
const ODDS_IF_DOUBTFUL = 0.25;

/** The active player's offers of the last rounds that led to no trade, with who declined each. */
function refusedLately(events: readonly CatanEvent[], { active, players }: State): (Terms & { by: Seat[] })[] {
  const refused = [];
  let turns = ROUNDS_OF_SILENCE * players.length;
  let by: Seat[] | null = null;
  for (let index = events.length - 1; index >= 0 && turns >= 0; index--) {
    const event = events[index];
    if (event.type === 'turnBegan') turns--;
    else if (event.type === 'offerClosed') by = [];
    else if (event.type === 'traded') by = null;
    else if (event.type === 'rejected') by?.push(event.seat);
    else if (event.type === 'offered' && event.seat === active && by) {
      refused.push({ give: toCounts(event.give), take: toCounts(event.take), by });
    }
  }
  return refused;
}

/** Whether terms give no more and ask no less than others. */
function areNoSweeter(terms: Terms, than: Terms): boolean {
  return terms.give.every((count, kind) => count <= than.give[kind] && terms.take[kind] >= than.take[kind]);
}

/** The deals that help the active player most, of those that somebody has the cards and a reason for. */
function likelyDeals(
  tradeEvaluator: TradeEvaluator,
  state: State,
  options: readonly Terms[],
  partners: Seat[],
  limit: number,
): Deal[] {
  const wanted = options.flatMap((terms) => {
    const deals = partners.map((partner) => ({ partner, terms })).filter((deal) => tradeEvaluator.isPayable(deal));
    const lift = deals.length > 0 ? tradeEvaluator.lift(state.active, deals[0]) : 0;
    return lift > 1 ? [{ deals, lift }] : [];
  });
  const likely: Deal[] = [];
  for (const { deals, lift } of ranked(wanted, ({ lift }) => lift)) {
    const deal = deals.find((possible) => tradeEvaluator.tempts(possible, lift));
    if (deal && likely.push(deal) === limit) break;
  }
  return likely;
}

export function proposeTrade(strategy: Strategy, state: State, events: readonly CatanEvent[]): Action | null {
  const seat = state.active;
  if (state.options.offerLimit - state.offersLeft >= strategy.offers) return null;
  const refused = refusedLately(events, state);
  if (refused.length > REFUSALS_HEEDED) return null;
  const isWeary = (other: Seat): boolean => refused.filter(({ by }) => by.includes(other)).length >= REFUSALS_HEEDED;
  const partners = opponentsOf(state, seat).filter((other) => !isAboutToWin(state, other) && !isWeary(other));
  const options = SMALL_TRADES.filter(
    (terms) =>
      (strategy.modelsOpponents || total(terms.take) === 1) && !refused.some((earlier) => areNoSweeter(terms, earlier)),
  );
  const tradeEvaluator = new TradeEvaluator(strategy, state);
  const worthwhile = likelyDeals(
    tradeEvaluator,
    state,
    options,
    partners,
    DEALS_STUDIED_AN_OFFER * strategy.offers,
  ).flatMap((deal) => {
    const gainOf = tradeEvaluator.study(deal);
    // A bot that models opponents sees when its own use of the cards would put the partner off, and then risks only an even swap.
    const doubtful = strategy.modelsOpponents && gainOf(deal.partner) <= WORTH_AGREEING;
    if (doubtful && total(deal.terms.take) > total(deal.terms.give)) return [];
    const gain = 1 + (gainOf(seat) - 1) * (doubtful ? ODDS_IF_DOUBTFUL : 1);
    return gain > WORTH_ASKING ? [{ ...deal, gain }] : [];
  });
  if (worthwhile.length === 0) return null;
  const { terms } = best(worthwhile, ({ gain }) => gain);
  // Nobody is asked for cards that the count says they lack.
  const to = partners
    .filter((partner) => tradeEvaluator.isPayable({ partner, terms }))
    .map((partner) => COLOURS[partner]);
  return { type: 'offerTrade', give: cardList(terms.give), take: cardList(terms.take), to };
}
