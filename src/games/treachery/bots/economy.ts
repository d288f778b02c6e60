// Bidding and revival.
import { KWISATZ, strengthOf } from '../data/index.ts';
import { without } from '../rules/hands.ts';
import { sizeOf } from '../rules/helpers.ts';
import { PASS } from '../rules/steps.ts';
import type { Action, AskOf, Disc, RevivalChoices, Troops } from '../types.ts';
import { leadersOf } from './battle/fighter.ts';
import { cardWorth, handIsFull, isArm } from './hands.ts';
import type { Mind } from './mind.ts';
import { best, bestFirst } from './ranking.ts';

/** About what `cardWorth` gives for a card drawn blind. */
const AVERAGE_CARD = 3;

/** The spice held back for this turn's shipment and battles. */
function savings(mind: Mind): number {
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
  if (ask.min <= Math.min(spare, wanted * riches + mind.slip() / 2)) return { type: 'bid', amount: ask.min };
  const keepsKarama = !mind.style.schemes || (ask.karama.length < 2 && mind.hand.some(isArm));
  return ask.karama.length === 0 || keepsKarama || wanted < AVERAGE_CARD
    ? PASS
    : { type: 'takeCard', card: ask.karama[0] };
}

function discStrength(disc: Disc): number {
  return disc === KWISATZ ? 4 : strengthOf(disc);
}

function eliteFirst(available: Troops, count: number): Troops {
  const elite = Math.min(available.elite, count);
  return { ordinary: count - elite, elite };
}

/** How much stronger a leader is than the best one alive. */
function improvement(mind: Mind, disc: Disc): number {
  return discStrength(disc) - strengthOf(leadersOf(mind.view, mind.me, null)[0] ?? null);
}

export function revive(mind: Mind, ask: AskOf<'revive'>): Action {
  const chosen = best(
    ask.leaders.filter(({ price }) => price <= ask.spice),
    ({ leader }) => improvement(mind, leader),
    ask.spice > 12 ? -3 : 0,
  );
  const reserves = sizeOf(mind.self.reserves);
  // Forces are only worth buying with spice that could not ship those already in reserve.
  const spare = ask.spice - (chosen?.price ?? 0) - savings(mind) - Math.min(reserves, 8);
  const count = ask.prices.findLastIndex((price) => price <= Math.max(0, spare));
  return { type: 'revive', ...eliteFirst(ask.available, count), leader: chosen?.leader ?? null };
}

/** What a card that revives for nothing should bring back, if it is worth playing yet. */
export function cardRevival(
  mind: Mind,
  { available, max, leaders }: RevivalChoices,
): (Troops & { leader: Disc | null }) | null {
  const leader = best(leaders, (disc) => improvement(mind, disc), 1);
  if (leader) return { ordinary: 0, elite: 0, leader };
  const count = Math.min(max, sizeOf(available));
  const enough = mind.isLastTurn ? 1 : handIsFull(mind) ? 3 : max;
  return count >= enough ? { ...eliteFirst(available, count), leader: null } : null;
}

export function giveBack(mind: Mind, { hand, count }: AskOf<'giveBack'>): Action {
  const worstFirst = bestFirst(hand, (card) => -cardWorth(mind, card, without(hand, [card])));
  return { type: 'giveBack', cards: worstFirst.slice(0, count) };
}
