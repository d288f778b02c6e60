import { type LogLine, listOf, type Phrase, who } from 'turnhall/sdk';
import { type Cards, noCards, toCards } from '../rules/components/cards.ts';
import type { CatanEvent, Gain } from '../rules/state/events.ts';
import { msg } from '../text.ts';
import { amount, cardsText, cardTitle, hexName, resourceWithIcon } from './names.ts';

type EventOf<Type> = Extract<CatanEvent, { type: Type }>;

const shown = (cards: Cards): Phrase => cardsText(cards, resourceWithIcon);
const terms = ({ give, take }: { give: Cards; take: Cards }): { give: Phrase; take: Phrase } => ({
  give: shown(give),
  take: shown(take),
});
const paragraph = (sentences: Phrase[]): Phrase => sentences.flatMap((sentence) => [' ', sentence]).slice(1);

function gainSentences(gains: readonly Gain[]): Phrase[] {
  const bySeat = new Map<number, Cards>();
  for (const { seat, resource, count } of gains) {
    const cards = bySeat.get(seat) ?? toCards(noCards());
    cards[resource] += count;
    bySeat.set(seat, cards);
  }
  return [...bySeat]
    .sort(([a], [b]) => a - b)
    .map(([seat, cards]) => msg('log.gets', { player: who(seat), cards: shown(cards) }));
}

function production({ gains, blocked, short }: EventOf<'produced'>): Phrase {
  const sentences = gains.length > 0 ? gainSentences(gains) : [msg('log.noGains')];
  const resources = listOf(short.map((resource) => resourceWithIcon(resource)));
  if (blocked !== null) sentences.push(msg('log.blocked'));
  if (short.length > 0) sentences.push(msg('log.bankShort', { resources }));
  return paragraph(sentences);
}

function monopoly({ seat, resource, taken }: EventOf<'monopolised'>): Phrase {
  const losses = taken.flatMap((count, victim) =>
    count > 0
      ? msg('log.monopoly.loss', { cards: amount(resource, count, resourceWithIcon), victim: who(victim) })
      : [],
  );
  return losses.length > 0
    ? msg('log.monopoly.takes', { player: who(seat), losses: listOf(losses) })
    : msg('log.monopoly.nothing', { player: who(seat), resource: resourceWithIcon(resource) });
}

function award({ award, from, to, size }: EventOf<'awardMoved'>): Phrase {
  if (to === null) return msg(`log.${award}.lost`);
  if (from === null) return msg(`log.${award}.won`, { player: who(to), size });
  return msg(`log.${award}.taken`, { player: who(to), loser: who(from), size });
}

function eventText(event: CatanEvent): Phrase {
  if (event.type === 'produced') return production(event);
  if (event.type === 'awardMoved') return award(event);
  const player = who(event.seat);
  switch (event.type) {
    case 'turnBegan':
      return msg('log.turn', { player, turn: event.turn });
    case 'startingCards':
      return paragraph(gainSentences(event.gains));
    case 'monopolised':
      return monopoly(event);
    case 'built':
      return msg(`log.built.${event.piece}`, { player, free: event.free });
    case 'rolled':
      return msg('log.rolled', { player, total: event.dice[0] + event.dice[1] });
    case 'discarded':
      return msg('log.discarded', { player, cards: shown(event.cards) });
    case 'robberMoved':
      return msg('log.robberMoved', { player, hex: hexName(event, resourceWithIcon) });
    case 'robbed': {
      const victim = who(event.victim);
      if (!event.resource) return msg('log.robbedUnseen', { player, victim });
      return msg('log.robbed', { player, victim, cards: amount(event.resource, 1, resourceWithIcon) });
    }
    case 'boughtDevCard':
      return event.card
        ? msg('log.bought', { player, card: cardTitle(event.card) })
        : msg('log.boughtUnseen', { player });
    case 'playedDevCard':
      return msg(`log.played.${event.card}`, { player });
    case 'tookPlenty':
      return msg('log.tookPlenty', { player, cards: shown(event.cards) });
    case 'tradedWithBank':
    case 'countered':
      return msg(`log.trade.${event.type}`, { player, ...terms(event) });
    case 'offered':
      return event.to.length === 1
        ? msg('log.offeredTo', { player, partner: who(event.to), ...terms(event) })
        : msg('log.offered', { player, ...terms(event) });
    case 'traded':
      return msg('log.traded', { player, partner: who(event.partner), ...terms(event) });
    case 'offerClosed':
      return msg(`log.offerClosed.${event.reason}`, { player });
    case 'won':
      return msg('log.won', { player, points: event.points });
    default:
      return msg(`log.step.${event.type}`, { player });
  }
}

export function eventLine(event: CatanEvent): LogLine | null {
  const text = eventText(event);
  switch (event.type) {
    case 'turnBegan':
      return { text, weight: 'heading' };
    case 'startingCards':
      return event.gains.length > 0 ? { text } : null;
    case 'built':
      return { text, place: `${event.piece === 'road' ? 'edge' : 'vertex'}:${event.at}` };
    case 'robberMoved':
      return { text, place: `hex:${event.to}` };
    case 'specialBuildBegan':
    case 'accepted':
    case 'rejected':
    case 'offerClosed':
      return { text, weight: 'minor' };
    default:
      return { text };
  }
}
