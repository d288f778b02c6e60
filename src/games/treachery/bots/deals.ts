// Answers to the deals that others offer.
import { PHASE_IDS, type Phase, TERRITORIES } from '../data/index.ts';
import { sizeOf, stacksIn, strongholdsOf, totalOf } from '../rules/helpers.ts';
import type { Action, Deal, DealChoices, DealTerm, View } from '../types/index.ts';
import type { Mind } from './mind.ts';
import { sum } from './ranking.ts';

/** The last phase in which each kind of term is of any use. */
const USEFUL_UNTIL: Record<DealTerm['kind'], Phase> = {
  showAuction: 'bidding',
  showSpiceCard: 'shipment',
  showStormCard: 'shipment',
  keepOut: 'shipment',
};

function isTooLate({ phase, shipping }: View, { kind, by }: DealTerm): boolean {
  const moved = kind === 'keepOut' && shipping !== null && shipping.done.includes(by);
  return moved || PHASE_IDS.indexOf(phase) > PHASE_IDS.indexOf(USEFUL_UNTIL[kind]);
}

function termWorth(mind: Mind, term: DealTerm): number {
  const { view, me, style } = mind;
  const own = term.by === me;
  if (isTooLate(view, term)) return 0;
  if (term.kind !== 'keepOut') {
    const price = term.kind === 'showAuction' ? 2 : 1;
    return own ? -price : price;
  }
  const { kind, locations } = TERRITORIES[term.territory];
  const place = kind === 'stronghold' ? style.stronghold : 1 + sum(locations, (at) => view.spice[at] ?? 0) / 2;
  if (own) {
    // No bribe is worth being barred from stopping a victory.
    const nearVictory = mind.rivals.some(
      ({ faction, ally }) => strongholdsOf(view, faction).length + (ally ? strongholdsOf(view, ally).length : 0) >= 2,
    );
    return kind === 'stronghold' && nearVictory ? -style.defeat : -place / 2;
  }
  // Peace is worth buying only from somebody who could come in strength.
  const garrison = sizeOf(totalOf(stacksIn(view, me, term.territory)));
  const threat = Math.min(sizeOf(mind.player(term.by).reserves), mind.spiceOf(term.by));
  return garrison > 0 && threat >= garrison ? place / 6 : 0;
}

/** A term counts once, however often it is named, and not at all if another deal has it in force. */
function termsWorth(mind: Mind, deal: Deal): number {
  const nameOf = (term: DealTerm): string => `${term.by} ${term.kind === 'keepOut' ? term.territory : term.kind}`;
  const terms = new Map(deal.terms.map((term) => [nameOf(term), term]));
  for (const other of mind.view.deals) {
    if (other.id === deal.id || !other.accepted || (other.from !== mind.me && other.to !== mind.me)) continue;
    for (const term of other.terms) if (term.by !== mind.me) terms.delete(nameOf(term));
  }
  return sum([...terms.values()], (term) => termWorth(mind, term));
}

/** A bot cannot read free text, and so declines a deal that has any. */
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
