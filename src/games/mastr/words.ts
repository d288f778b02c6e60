import { type LogLine, listOf, type Phrase, type Picture, type Result, type Seat, type Words, who } from 'turnhall/sdk';
import { type Card, type CardClass, classOf, PREY, rankOf } from './rules/cards.ts';
import { GOAL, isOver, PARTY_SIZE, rivalOf, SEATS } from './rules/numbers.ts';
import type { DuelEvent, DuelRefusal, DuelView, Mastr, Skirmish } from './rules/types.ts';
import { msg } from './text.ts';

/** A winning class and a class that it beats. */
type Matchup = { [Winner in CardClass]: `${Winner}.${(typeof PREY)[Winner][number]}` }[CardClass];

const className = (cardClass: CardClass): Phrase => msg(`class.${cardClass}`);

export function cardName(card: Card): Phrase {
  return msg('card.name', { name: className(classOf(card)), rank: rankOf(card) });
}

const cardNames = (cards: readonly Card[]): Phrase => listOf(cards.map(cardName));

export function classRule(cardClass: CardClass): Phrase {
  return msg('card.classRule', { winner: className(cardClass), losers: listOf(PREY[cardClass].map(className)) });
}

export function cardHint(card: Card): Phrase {
  return msg('card.hint', { classRule: classRule(classOf(card)), rank: rankOf(card) });
}

/** The rule that decided a skirmish, and a line that helps to remember it. */
export function whyWon({ cards, winner }: Skirmish): { rule: Phrase; feat: Phrase } {
  const pair = [cards[winner], cards[rivalOf(winner)]];
  const [won, lost] = pair.map(classOf);
  const [high, low] = pair.map(rankOf);
  if (won === lost) return { rule: msg('verdict.rank', { high, low }), feat: msg('verdict.sameClass') };

  return {
    rule: msg('verdict.class', { winner: className(won), loser: className(lost) }),
    feat: msg(`feat.${won}.${lost}` as `feat.${Matchup}`),
  };
}

/** "3–1", with that seat's figure first. */
export function tally(points: readonly number[], seat: Seat): Phrase {
  return msg('score.tally', { own: points[seat], rival: points[rivalOf(seat)] });
}

export function skirmishLine({ cards, winner }: Skirmish): Phrase {
  const [won, lost] = [cards[winner], cards[rivalOf(winner)]].map(cardName);
  return msg('log.skirmish', { player: who(winner), won, lost, byRank: classOf(cards[0]) === classOf(cards[1]) });
}

function eventText(event: DuelEvent): Phrase {
  switch (event.type) {
    case 'battleBegan':
      return msg('log.battle', { battle: event.number });
    case 'drew':
      return event.cards
        ? msg('log.drew', { player: who(event.seat), cards: cardNames(event.cards) })
        : msg('log.drewHidden', { player: who(event.seat), count: event.count });
    case 'reshuffled':
      return msg('log.reshuffled', { count: event.count });
    case 'committed':
      return msg('log.committed', { player: who(event.seat) });
    case 'skirmish':
      return skirmishLine(event);
    case 'battleWon': {
      const { winner, points, scores } = event;
      const [own, rival] = [scores[winner], scores[rivalOf(winner)]];
      return msg('log.battleWon', { player: who(winner), tally: tally(points, winner), own, rival });
    }
  }
}

const WEIGHTS: Partial<Record<DuelEvent['type'], LogLine['weight']>> = {
  battleBegan: 'heading',
  drew: 'minor',
  committed: 'minor',
};

function refusal(refused: DuelRefusal): Phrase {
  if (refused.code === 'alreadyCommitted') return msg('refusal.alreadyCommitted');
  if (refused.code === 'partySize') return msg('refusal.partySize', { size: PARTY_SIZE, sent: refused.size });
  return msg(`refusal.${refused.code}`, { card: cardName(refused.card) });
}

function prompt({ decisions, waiting, view }: Picture<Mastr>): Phrase {
  if (decisions.length > 0) return msg('prompt.lineUp', { battle: view.battles.length + 1 });
  if (waiting.length === 0) return msg('prompt.over');
  return msg('prompt.waiting', { players: who(waiting.map(({ seat }) => seat)) });
}

function result({ winners }: Result, { scores, battles }: DuelView): Phrase {
  const facts = { tally: tally(scores, winners[0] ?? 0), battles: battles.length };
  return winners.length === 0 ? msg('result.draw', facts) : msg('result.win', { ...facts, player: who(winners) });
}

function describeSeat(view: DuelView, seat: Seat): Phrase {
  const [hand, party] = [view.hands[seat], view.parties[seat]];
  const facts = { player: who(seat), points: view.scores[seat] };
  const line = hand ? msg('board.hand', { ...facts, cards: cardNames(hand) }) : msg('board.points', facts);
  if (!view.committed[seat]) return line;
  return [line, ' ', party ? msg('board.party', { cards: cardNames(party) }) : msg('board.hiddenParty')];
}

function board(view: DuelView): Phrase[] {
  const last = view.battles.at(-1);
  return [
    isOver(view.scores) ? msg('board.over') : msg('board.battle', { battle: view.battles.length + 1, goal: GOAL }),
    ...SEATS.map((seat) => describeSeat(view, seat)),
    ...(last?.skirmishes.map((skirmish) => msg('board.lastBattle', { skirmish: skirmishLine(skirmish) })) ?? []),
    msg('board.deck', { count: view.deckSize }),
    msg('board.discards', { count: view.discards.length, cards: cardNames(view.discards) }),
  ];
}

export const words: Words<Mastr> = {
  event: (event) => ({ text: eventText(event), weight: WEIGHTS[event.type] }),
  importance: ({ type }) => (type === 'battleWon' ? 3 : type === 'skirmish' ? 1 : 0),
  refusal,
  prompt,
  result,
  board,
  action: ({ party }) => msg('action.commit', { cards: cardNames(party) }),
};
