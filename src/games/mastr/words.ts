import {
  counted,
  type LogLine,
  listOf,
  type Phrase,
  type Picture,
  phrase,
  plainText,
  type Result,
  type Seat,
  type Words,
  who,
} from 'turnhall/sdk';
import { type Card, type CardClass, classOf, PREY, rankOf } from './rules/cards.ts';
import { GOAL, isOver, PARTY_SIZE, rivalOf, SEATS } from './rules/numbers.ts';
import type { DuelEvent, DuelRefusal, DuelView, Mastr, Skirmish } from './rules/types.ts';

export const CLASS_NAMES: Record<CardClass, string> = {
  mage: 'Mage',
  archer: 'Archer',
  sorcerer: 'Sorcerer',
  templar: 'Templar',
  rogue: 'Rogue',
};

export const PLACE_NAMES = ['First', 'Second', 'Third'];

/** How each class wins. The images are there to make the wheel stick in the memory. */
const FEATS: Record<CardClass, Partial<Record<CardClass, string>>> = {
  mage: { archer: 'Spells burn arrows in flight', templar: 'Spells pass through armour' },
  archer: { sorcerer: 'An arrow outruns the storm', rogue: 'Nobody outruns an arrow' },
  sorcerer: { templar: 'Lightning seeks out steel', mage: 'A gale scatters the spellbook' },
  templar: { rogue: 'Holy light leaves no shadow', archer: 'Arrows break on the shield' },
  rogue: { mage: 'A dagger is quicker than a spell', sorcerer: 'Too swift for the storm' },
} satisfies {
  [Winner in CardClass]: Record<(typeof PREY)[Winner][number], string>;
};

export function cardName(card: Card): string {
  return `${CLASS_NAMES[classOf(card)]} ${rankOf(card)}`;
}

function cardNames(cards: readonly Card[]): string {
  return plainText(listOf(cards.map(cardName)));
}

export function classRule(cardClass: CardClass): string {
  const [one, other] = PREY[cardClass];
  return `${CLASS_NAMES[cardClass]} beats ${CLASS_NAMES[one]} and ${CLASS_NAMES[other]}.`;
}

export function cardHint(card: Card): string {
  return `${classRule(classOf(card))} Its rank of ${rankOf(card)} counts only against its own class.`;
}

/** The rule that decided a skirmish, and an image for it. */
export function whyWon({ cards, winner }: Skirmish): { rule: string; feat: string } {
  const [won, lost] = [cards[winner], cards[rivalOf(winner)]];
  const feat = FEATS[classOf(won)][classOf(lost)];
  return feat
    ? { rule: `${CLASS_NAMES[classOf(won)]} beats ${CLASS_NAMES[classOf(lost)]}`, feat }
    : { rule: `Rank ${rankOf(won)} beats rank ${rankOf(lost)}`, feat: 'Same class, so rank decides' };
}

/** "3–1", with that seat's figure first. */
export function tally(points: readonly number[], seat: Seat): string {
  return `${points[seat]}–${points[rivalOf(seat)]}`;
}

export function skirmishLine(skirmish: Skirmish): Phrase {
  const { cards, winner } = skirmish;
  const why = classOf(cards[0]) === classOf(cards[1]) ? 'rank' : 'class';
  return phrase`${who(winner)}’s ${cardName(cards[winner])} beats ${cardName(cards[rivalOf(winner)])} by ${why}.`;
}

function event(told: DuelEvent): LogLine {
  switch (told.type) {
    case 'battleBegan':
      return { text: `Battle ${told.number}`, weight: 'heading' };
    case 'drew':
      return {
        text: phrase`${who(told.seat)} draws ${told.cards ? cardNames(told.cards) : counted(told.count, 'card')}.`,
        weight: 'minor',
      };
    case 'reshuffled':
      return { text: `The deck runs out, and the ${told.count} discards are shuffled into a new one.` };
    case 'committed':
      return { text: phrase`${who(told.seat)} commits a party.`, weight: 'minor' };
    case 'skirmish':
      return { text: skirmishLine(told) };
    case 'battleWon':
      return {
        text: phrase`${who(told.winner)} wins the battle ${tally(told.points, told.winner)}, bonus included, and has ${told.scores[told.winner]} to ${told.scores[rivalOf(told.winner)]}.`,
      };
  }
}

function refusal(refused: DuelRefusal): Phrase {
  switch (refused.code) {
    case 'alreadyCommitted':
      return 'You have already committed a party to this battle, and a commit is final.';
    case 'partySize':
      return `A party is exactly ${PARTY_SIZE} cards, not ${refused.size}.`;
    case 'repeatedCard':
      return `${cardName(refused.card)} can take only one place in a party.`;
    case 'notInHand':
      return `${cardName(refused.card)} is not in your hand.`;
  }
}

function prompt({ decisions, waiting, view }: Picture<Mastr>): Phrase {
  if (decisions.length > 0) return `Line up three cards for battle ${view.battles.length + 1}`;
  if (waiting.length === 0) return 'The duel is over';
  return phrase`Waiting for ${who(waiting.map(({ seat }) => seat))} to commit a party`;
}

function result({ winners }: Result, { scores, battles }: DuelView): Phrase {
  const length = counted(battles.length, 'battle');
  if (winners.length === 0) return `A draw, ${tally(scores, 0)} after ${length}.`;
  return phrase`${who(winners)} wins ${tally(scores, winners[0])} after ${length}.`;
}

function seatAccount(view: DuelView, seat: Seat): Phrase {
  const [hand, party] = [view.hands[seat], view.parties[seat]];
  const holds = hand ? `, and holds ${cardNames(hand)}` : '';
  const sealed = view.committed[seat] ? ` Committed: ${party ? cardNames(party) : 'three cards, face down'}.` : '';
  return phrase`${who(seat)} has ${counted(view.scores[seat], 'point')}${holds}.${sealed}`;
}

function board(view: DuelView): Phrase[] {
  const last = view.battles.at(-1);
  return [
    isOver(view.scores) ? 'The duel is over.' : `Battle ${view.battles.length + 1}, in a race to ${GOAL} points.`,
    ...SEATS.map((seat) => seatAccount(view, seat)),
    ...(last?.skirmishes.map((skirmish) => phrase`Last battle: ${skirmishLine(skirmish)}`) ?? []),
    `The deck holds ${counted(view.deckSize, 'card')}.`,
    `Discards: ${cardNames(view.discards) || 'none'}.`,
  ];
}

export const words: Words<Mastr> = {
  event,
  refusal,
  prompt,
  result,
  board,
  action: ({ party }) => `Commit ${cardNames(party)}`,
};
