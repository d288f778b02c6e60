// Alliances, help for an ally, and answers to deals.
import { BG, type Faction, TERRITORIES } from '../data/index.ts';
import { hasForces, sizeOf, strongholdsOf } from '../rules/helpers.ts';
import { PASS } from '../rules/steps.ts';
import type { Action, Aid, AskOf, Deal, DealChoices, DealTerm, FreeChoices } from '../types.ts';
import type { Mind } from './mind.ts';
import { best, sum } from './ranking.ts';

/** What each faction's alliance power is worth. */
const POWERS: Record<Faction, number> = {
  atreides: 1.5,
  harkonnen: 1.5,
  emperor: 1.5,
  guild: 2,
  fremen: 1.5,
  [BG]: 1.5,
};
/** A suitor this near to the best free partner is taken, rather than risk being left alone. */
const GOOD_ENOUGH = 2.5;

function appeal(mind: Mind, faction: Faction): number {
  const { view } = mind;
  const { tanks, handSize } = mind.player(faction);
  const heir = faction === 'guild' ? 6 * (view.turn / view.options.turns) ** 2 : 0;
  return (
    POWERS[faction] +
    heir +
    2.5 * strongholdsOf(view, faction).length +
    0.12 * Math.min(25, mind.spiceOf(faction)) +
    0.3 * Math.min(5, handSize) -
    0.2 * sizeOf(tanks)
  );
}

export function nexus(mind: Mind, ask: AskOf<'nexus'>): Action {
  const { ally, optionalTaken } = mind.self;
  const rate = (faction: Faction): number => appeal(mind, faction);
  if (ally) {
    // Leaving only as its first word in a Nexus keeps the talks from going round for ever.
    const tempted = best(ask.suitors, rate, rate(ally) + mind.style.loyalty);
    return tempted && ask.mayLeave && optionalTaken === 0 ? { type: 'leaveAlliance' } : PASS;
  }
  const single = mind.rivals.filter((rival) => !rival.ally).map(({ faction }) => faction);
  const floor = Math.max(...single.map(rate)) - GOOD_ENOUGH;
  const open = single.filter((faction) => ask.offerTo.includes(faction));
  const to =
    best(
      open.filter((faction) => ask.suitors.includes(faction)),
      rate,
      floor,
    ) ?? best(open, rate, floor);
  return to ? { type: 'offerAlliance', to } : PASS;
}

const SHOWN: Aid['show'] = ['spice', 'hand', 'traitors', 'foresight'];

/** Opens its secrets to its ally, and the spice that it can spare. */
export function aidAlly(mind: Mind, free: FreeChoices): Action | null {
  const { aid, ally } = mind.self;
  if (!free.aid || !aid || !ally) return null;
  const { view, me, spice } = mind;
  const shipped = view.shipping?.shipped.includes(me);
  const spare = Math.max(0, spice - (shipped ? 0 : 7) - (view.options.advanced ? 5 : 1));
  const gift = Math.min(free.gift, Math.floor((spare - mind.spiceOf(ally)) / 2));
  if (gift >= 3) return { type: 'gift', amount: gift };
  const allowance = Math.max(free.aid.minAllowance, spare);
  const extraRevivals = free.aid.extraRevivals && spice >= 14 ? 3 : 0;
  const settled = aid.show.length > 0 && Math.abs(allowance - aid.allowance) < 3 && extraRevivals === aid.extraRevivals;
  return settled ? null : { type: 'aid', allowance, extraRevivals, show: SHOWN };
}

function termWorth(mind: Mind, term: DealTerm): number {
  const own = term.by === mind.me;
  if (term.kind !== 'keepOut') {
    const price = term.kind === 'showAuction' ? 2 : 1;
    return own ? -price : price;
  }
  const { view, me, style } = mind;
  const { kind, locations } = TERRITORIES[term.territory];
  const spice = sum(locations, (at) => view.spice[at] ?? 0);
  const place = kind === 'stronghold' ? style.stronghold : 1 + spice / 2;
  // No bribe is worth being barred from stopping a victory.
  const nearVictory = mind.rivals.some(
    ({ faction, ally }) => strongholdsOf(view, faction).length + (ally ? strongholdsOf(view, ally).length : 0) >= 2,
  );
  if (own) return kind === 'stronghold' && nearVictory ? -style.defeat : -place / 2;
  return hasForces(view, me, term.territory) ? place / 4 : 0;
}

/** Free text binds nobody, and a bot cannot read it, so it counts for nothing. */
function termsWorth(mind: Mind, deal: Deal): number {
  return sum(deal.terms, (term) => termWorth(mind, term));
}

export function answerDeal(mind: Mind, choices: DealChoices): Action | null {
  for (const id of choices.end) {
    const deal = mind.view.deals.find((open) => open.id === id);
    if (!deal) continue;
    if (deal.accepted) {
      if (deal.ending && termsWorth(mind, deal) <= 0) return { type: 'endDeal', id };
    } else if (deal.to === mind.me) {
      const goodwill = mind.isFriend(deal.from) ? 2 : 0;
      const gain = deal.pay - deal.charge + termsWorth(mind, deal) + goodwill;
      const takes = gain >= 0 && deal.text === '' && choices.accept.includes(id);
      return { type: takes ? 'acceptDeal' : 'endDeal', id };
    }
  }
  return null;
}
