import type { Bot } from 'turnhall/sdk';
import { beats, CARDS, type Card, rankOf, without } from '../rules/cards.ts';
import { unseenCards } from '../rules/knowledge.ts';
import { HAND_SIZE, PARTY_SIZE } from '../rules/numbers.ts';
import type { DuelView, Mastr } from '../rules/types.ts';

/** Builds a function that scores each card, from what the seat sees. */
type CardScorer = (view: DuelView, hand: readonly Card[]) => (card: Card) => number;

/** Sends its three best cards in a random order, so that an opponent cannot predict it. */
function botWith(judge: CardScorer): Bot<Mastr> {
  return {
    ignoresEvents: true,
    decide({ view, choices, random }) {
      const worth = judge(view, choices.hand);
      const best = random
        .shuffle([...choices.hand])
        .sort((card, other) => worth(other) - worth(card))
        .slice(0, PARTY_SIZE);
      return { type: 'commit', party: random.shuffle(best) };
    },
  };
}

function beaten(card: Card, others: readonly Card[]): number {
  return others.filter((other) => beats(card, other)).length;
}

/** Rules out the cards in plain sight, and so forgets everything at the reshuffle. */
const plainSight: CardScorer = (view, hand) => {
  const possible = without(CARDS, [...hand, ...view.discards]);
  return (card) => beaten(card, possible);
};

/** How many cards of the other hand each card can expect to beat. */
const fullCount: CardScorer = (view) => {
  const { held, loose } = unseenCards(view);
  const chanceInHand = (HAND_SIZE - held.length) / loose.length;
  return (card) => beaten(card, held) + chanceInHand * beaten(card, loose);
};

export const bots: Record<string, Bot<Mastr>> = {
  easy: botWith(() => rankOf),
  normal: botWith(plainSight),
  hard: botWith(fullCount),
};
