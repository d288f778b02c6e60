import { counted, listOf, type Phrase, phrase, type Words, who } from 'turnhall/sdk';
import type { Pearls, Sale } from './types.ts';

export const pearls = (count: number): string => counted(count, 'pearl');

function told(sale: Sale): Phrase {
  const beaten = sale.bids.filter((_, seat) => seat !== sale.winner).map(String);
  return phrase`${who(sale.winner)} takes ${pearls(sale.pearls)}: ${sale.bids[sale.winner]} beats ${listOf(beaten)}.`;
}

export const words: Words<Pearls> = {
  event(event) {
    if (event.type === 'sold') return { text: told(event) };
    return { text: phrase`${who(event.seat)} bids ${event.card ?? 'a card'}.`, weight: 'minor' };
  },
  refusal(refusal) {
    switch (refusal.code) {
      case 'alreadyBid':
        return 'You have already bid for this shell.';
      case 'notInHand':
        return `You do not hold the ${refusal.card}.`;
      case 'badDeal':
        return 'A preset needs as many shells as the options say, and a card for each in every hand, none twice.';
    }
  },
  prompt: ({ view, choices, waiting }) =>
    choices
      ? `Bid a card for ${pearls(view.shells[view.sales.length])}`
      : phrase`Waiting for ${who(waiting.map(({ seat }) => seat))}`,
  result: ({ winners }, { scores }) =>
    winners.length === 0
      ? `A draw, at ${pearls(scores[0])} each.`
      : phrase`${who(winners)} ${winners.length > 1 ? 'win' : 'wins'} with ${pearls(scores[winners[0]])}.`,
  action: ({ card }) => `Bid the ${card}`,
  board: ({ shells, sales, scores }) => [
    `Pearls in the shells still to sell: ${shells.slice(sales.length).join(', ') || 'none'}.`,
    ...scores.map((score, seat) => phrase`${who(seat)} has ${pearls(score)}.`),
  ],
};
