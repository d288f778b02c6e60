// Which cards to buy, and which to part with.
import { without } from '../rules/lists.ts';
import { PASS } from '../rules/steps.ts';
import type { Action, AskOf } from '../types/index.ts';
import { allyShare } from './aid.ts';
import { cardWorth, isArm } from './cards.ts';
import type { Mind } from './mind.ts';
import { bestFirst } from './ranking.ts';

/** About what `cardWorth` gives for a card drawn blind. */
const AVERAGE_CARD = 3;

/** The spice held back for this turn's shipment and battles. */
export function savings(mind: Mind): number {
  if (mind.me === 'fremen') return 0;
  return mind.style.savings + (mind.view.options.advanced ? 2 : 0);
}

function appetite(mind: Mind): number {
  const { hand, style, view } = mind;
  if (view.auctionCard) return (style.card * cardWorth(mind, view.auctionCard, hand)) / AVERAGE_CARD;
  const need = Math.max(0.4, 1.2 - 0.2 * hand.filter(isArm).length);
  const bonusCard = mind.me === 'harkonnen' && hand.length < 7 ? 1.6 : 1;
  return style.card * need * bonusCard;
}

export function bid(mind: Mind, ask: AskOf<'bid'>): Action {
  const top = mind.view.auction?.bid;
  if (top && mind.isFriend(top.faction)) return PASS;
  const wanted = appetite(mind);
  // What the Emperor's ally pays stays in the alliance.
  const riches = (mind.self.ally === 'emperor' ? 1 : 0.7) + Math.min(ask.max, 30) / 30;
  const spare = Math.max(ask.max - savings(mind), Math.min(ask.max, mind.hand.length < 2 ? 2 : 1));
  if (ask.min <= Math.min(spare, wanted * riches + mind.slip() / 2))
    return { type: 'bid', amount: ask.min, fromAlly: allyShare(mind, ask.funds, ask.min) };
  const keepsKarama = !mind.style.schemes || (ask.karama.length < 2 && mind.hand.some(isArm));
  return ask.karama.length === 0 || keepsKarama || wanted < AVERAGE_CARD
    ? PASS
    : { type: 'takeCard', card: ask.karama[0] };
}

export function giveBack(mind: Mind, { hand, count }: AskOf<'giveBack'>): Action {
  const worstFirst = bestFirst(hand, (card) => -cardWorth(mind, card, without(hand, [card])));
  return { type: 'giveBack', cards: worstFirst.slice(0, count) };
}
