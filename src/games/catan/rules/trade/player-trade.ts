// An offer, its answers and its close. No check here reads another player's hand, which would give it away.
import type { Seat } from 'turnhall/sdk';
import { type Cards, countsOf, toCards, total, transfer } from '../components/cards.ts';
import { COLOURS, type Resource } from '../components/names.ts';
import type { ActionOf } from '../directives/actions.ts';
import { checkHolds } from '../state/hands.ts';
import type { Refusal } from '../state/refusals.ts';
import { checkOpponent, opponentsOf } from '../state/seats.ts';
import type { Answer, Offer, State, Terms } from '../state/state.ts';
import type { Log } from '../state/types.ts';
import type { Obstacle } from '../state/view-schema.ts';

type Reply = ActionOf<'acceptTrade' | 'rejectTrade' | 'counterTrade'>;
type Close = ActionOf<'confirmTrade' | 'cancelTrade'>;

interface NamedTerms {
  give: Resource[];
  take: Resource[];
}

function termsOf({ give, take }: NamedTerms): Terms {
  return { give: countsOf(give), take: countsOf(take) };
}

export function showTerms({ give, take }: Terms): { give: Cards; take: Cards } {
  return { give: toCards(give), take: toCards(take) };
}

function reversed({ give, take }: Terms): Terms {
  return { give: take, take: give };
}

function checkTerms(state: State, seat: Seat, { give, take }: NamedTerms): Refusal | undefined {
  if (give.length === 0 || take.length === 0) return { code: 'oneSidedTrade' };
  if (give.some((resource) => take.includes(resource))) return { code: 'sameResource' };
  return checkHolds(state.players[seat], countsOf(give));
}

export function checkMayOffer(state: State, seat: Seat): Obstacle | undefined {
  if (!state.options.playerTrade) return { code: 'tradeIsOff' };
  if (state.offersLeft === 0) return { code: 'noOffersLeft' };
  if (total(state.players[seat].hand) === 0) return { code: 'emptyHand' };
}

export function checkOffer(state: State, seat: Seat, action: ActionOf<'offerTrade'>): Refusal | undefined {
  const to = action.to ?? [];
  if (new Set(to).size < to.length) return { code: 'addresseeTwice' };
  return (
    checkMayOffer(state, seat) ??
    to.map((colour) => checkOpponent(state, seat, colour)).find(Boolean) ??
    checkTerms(state, seat, action)
  );
}

export function offerTrade(state: State, seat: Seat, action: ActionOf<'offerTrade'>, log: Log): void {
  const to = opponentsOf(state, seat).filter((other) => action.to?.includes(COLOURS[other]) ?? true);
  const { give, take } = termsOf(action);
  state.offer = { give, take, answers: to.map((other) => ({ seat: other, answer: 'waiting', counter: null })) };
  state.offersMade++;
  state.offersLeft--;
  state.phase = 'trade';
  log?.announce({ type: 'offered', seat, offerId: state.offersMade, ...showTerms(state.offer), to });
}

export function answerOf(offer: Offer, seat: Seat): Answer | undefined {
  return offer.answers.find((answer) => answer.seat === seat);
}

/** The terms to which an addressee is bound, from the active player's side, or null if there are none. */
export function agreedTerms(offer: Offer, seat: Seat): Terms | null {
  const answer = answerOf(offer, seat);
  if (answer?.counter) return reversed(answer.counter);
  return answer?.answer === 'accepted' ? offer : null;
}

function checkReply(state: State, offer: Offer, seat: Seat, reply: Reply): Refusal | undefined {
  const answer = answerOf(offer, seat);
  if (!answer) return { code: 'notAddressed' };
  if (answer.answer !== 'waiting') return { code: 'alreadyAnswered' };
  if (reply.type === 'acceptTrade') return checkHolds(state.players[seat], offer.take);
  if (reply.type === 'counterTrade') return checkTerms(state, seat, reply);
}

function checkClose(state: State, offer: Offer, seat: Seat, close: Close): Refusal | undefined {
  if (seat !== state.active) return { code: 'notYourOffer' };
  if (close.type === 'cancelTrade') return undefined;
  const partner = COLOURS.indexOf(close.with);
  const terms = agreedTerms(offer, partner);
  if (terms) return checkHolds(state.players[seat], terms.give);
  return checkOpponent(state, seat, close.with) ?? { code: 'notAgreed', seat: partner };
}

export function checkOfferAction(state: State, seat: Seat, action: Reply | Close): Refusal | undefined {
  const { offer } = state;
  if (!offer || (action.offerId ?? state.offersMade) !== state.offersMade) {
    return { code: 'offerClosed', offerId: action.offerId ?? null };
  }
  return action.type === 'confirmTrade' || action.type === 'cancelTrade'
    ? checkClose(state, offer, seat, action)
    : checkReply(state, offer, seat, action);
}

function closeOffer(state: State): void {
  state.offer = null;
  state.phase = 'main';
}

function record(state: State, offer: Offer, given: Answer): void {
  state.offer = { ...offer, answers: offer.answers.map((answer) => (answer.seat === given.seat ? given : answer)) };
}

export function deal(state: State, offer: Offer, seat: Seat, action: Reply | Close, log: Log): void {
  switch (action.type) {
    case 'acceptTrade':
      record(state, offer, { seat, answer: 'accepted', counter: null });
      log?.announce({ type: 'accepted', seat, ...showTerms(reversed(offer)) });
      return;
    case 'counterTrade':
      record(state, offer, { seat, answer: 'countered', counter: termsOf(action) });
      log?.announce({ type: 'countered', seat, ...showTerms(termsOf(action)) });
      return;
    case 'rejectTrade':
      record(state, offer, { seat, answer: 'rejected', counter: null });
      log?.announce({ type: 'rejected', seat });
      if (state.offer?.answers.some(({ answer }) => answer !== 'rejected')) return;
      log?.announce({ type: 'offerClosed', seat: state.active, reason: 'rejected' });
      break;
    case 'cancelTrade':
      log?.announce({ type: 'offerClosed', seat, reason: 'cancelled' });
      break;
    case 'confirmTrade': {
      const partner = COLOURS.indexOf(action.with);
      const terms = agreedTerms(offer, partner) ?? offer;
      exchange(state, seat, partner, terms);
      log?.announce({ type: 'traded', seat, partner, ...showTerms(terms) });
    }
  }
  closeOffer(state);
}

export function exchange(state: State, seat: Seat, partner: Seat, { give, take }: Terms): void {
  transfer(state.players[seat].hand, state.players[partner].hand, give);
  transfer(state.players[partner].hand, state.players[seat].hand, take);
}
