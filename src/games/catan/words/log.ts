import { counted, type LogLine, listOf, type Phrase, phrase, who } from 'turnhall/sdk';
import { type Cards, noCards, toCards } from '../rules/cards.ts';
import type { CatanEvent, Gain } from '../rules/events.ts';
import { AWARD_NAMES, CARD_NAMES, cardsText, hexName, joined } from './names.ts';

type EventOf<Type> = Extract<CatanEvent, { type: Type }>;

function gainsText(gains: readonly Gain[]): Phrase {
  const bySeat = new Map<number, Cards>();
  for (const { seat, resource, count } of gains) {
    const cards = bySeat.get(seat) ?? toCards(noCards());
    cards[resource] += count;
    bySeat.set(seat, cards);
  }
  return [...bySeat]
    .sort(([a], [b]) => a - b)
    .flatMap(([seat, cards], index) => phrase`${index > 0 ? ' ' : ''}${who(seat)} gets ${cardsText(cards)}.`);
}

function production({ gains, blocked, short }: EventOf<'produced'>): LogLine {
  const robber = blocked === null ? '' : ' The robber blocks a hex.';
  const bank = short.length === 0 ? '' : ` The bank is short of ${joined(short)}.`;
  return { text: phrase`${gains.length > 0 ? gainsText(gains) : 'Nobody gets anything.'}${robber}${bank}` };
}

function monopoly({ seat, resource, taken }: EventOf<'monopolised'>): Phrase {
  const losses = taken.flatMap((count, victim) =>
    count > 0 ? [phrase`${count} ${resource} from ${who(victim)}`] : [],
  );
  return losses.length > 0
    ? phrase`${who(seat)} takes ${listOf(losses)}.`
    : phrase`${who(seat)} asks for ${resource}, but nobody has any.`;
}

function award({ award, from, to, size }: EventOf<'awardMoved'>): Phrase {
  const name = AWARD_NAMES[award];
  if (to === null) return `Nobody holds the ${name} now.`;
  const loser = from === null ? '' : phrase` from ${who(from)}`;
  return phrase`${who(to)} takes the ${name}${loser} with ${counted(size, award === 'longestRoad' ? 'road' : 'knight')}.`;
}

function deed(event: Extract<CatanEvent, { seat: number }>): Phrase {
  switch (event.type) {
    case 'built':
      return `${event.free ? 'places' : 'builds'} a ${event.piece}`;
    case 'rolled':
      return `rolls ${event.dice[0] + event.dice[1]}`;
    case 'discarded':
      return `discards ${cardsText(event.cards)}`;
    case 'robberMoved':
      return `moves the robber to ${hexName(event)}`;
    case 'robbed':
      return phrase`steals ${event.resource ? `1 ${event.resource}` : 'a card'} from ${who(event.victim)}`;
    case 'boughtDevCard':
      return `buys a development card${event.card ? `: ${CARD_NAMES[event.card]}` : ''}`;
    case 'playedDevCard':
      return `plays ${event.card === 'knight' ? 'a ' : ''}${CARD_NAMES[event.card]}`;
    case 'tookPlenty':
      return `takes ${cardsText(event.cards)} from the bank`;
    case 'tradedWithBank':
      return `gives the bank ${cardsText(event.give)} for ${cardsText(event.take)}`;
    case 'offered':
      return phrase`offers ${event.to.length === 1 ? phrase`${who(event.to)} ` : ''}${cardsText(event.give)} for ${cardsText(event.take)}`;
    case 'accepted':
      return 'accepts';
    case 'rejected':
      return 'declines';
    case 'countered':
      return `counters with ${cardsText(event.give)} for ${cardsText(event.take)}`;
    case 'traded':
      return phrase`gives ${who(event.partner)} ${cardsText(event.give)} for ${cardsText(event.take)}`;
    case 'offerClosed':
      return event.reason === 'cancelled' ? 'withdraws the offer' : 'finds no taker';
    case 'won':
      return `wins with ${event.points} points`;
    default:
      return 'may build';
  }
}

export function eventLine(event: CatanEvent): LogLine | null {
  switch (event.type) {
    case 'turnBegan':
      return { text: phrase`Turn ${event.turn}: ${who(event.seat)}`, weight: 'heading' };
    case 'startingCards':
      return event.gains.length > 0 ? { text: gainsText(event.gains) } : null;
    case 'produced':
      return production(event);
    case 'monopolised':
      return { text: monopoly(event) };
    case 'awardMoved':
      return { text: award(event) };
  }
  const text = phrase`${who(event.seat)} ${deed(event)}.`;
  switch (event.type) {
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
