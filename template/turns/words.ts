import { counted, type Phrase, phrase, type Words, who } from 'turnhall/sdk';
import type { Bid, Bluff, Showdown } from './types.ts';

const FACE_NAMES = ['one', 'two', 'three', 'four', 'five', 'six'];

/** "1 four", "3 sixes". */
export const claim = ({ count, face }: Omit<Bid, 'seat'>): string =>
  counted(count, FACE_NAMES[face - 1], face === 6 ? 'sixes' : undefined);

export const outcome = ({ bid, found, loser }: Showdown): Phrase =>
  phrase`Bid ${claim(bid)}, found ${found}. ${who(loser)} loses a die.`;

export const words: Words<Bluff> = {
  event(event) {
    if (event.type === 'bid') return { text: phrase`${who(event.seat)} bids ${claim(event)}.` };
    if (event.type === 'out') return { text: phrase`${who(event.seat)} is out.` };
    return { text: phrase`${who(event.seat)} calls. ${outcome(event)}` };
  },
  refusal(refusal) {
    switch (refusal.code) {
      case 'notYourTurn':
        return 'It is not your turn.';
      case 'noBid':
        return 'There is no bid to call yet.';
      case 'tooLow':
        return 'Bid more dice, or as many with a higher face.';
      case 'tooMany':
        return `There are only ${refusal.most} dice.`;
      case 'badRoll':
        return 'A preset needs dice for each seat.';
    }
  },
  prompt({ view, choices }) {
    if (!choices) return phrase`Waiting for ${who(view.order.current)}`;
    return view.bid ? `Beat ${claim(view.bid)}, or call` : 'Open the bidding';
  },
  result: ({ winners }) => phrase`${who(winners)} wins, as the last with dice.`,
  action: (action) => (action.type === 'bid' ? `Bid ${claim(action)}` : 'Call'),
  board: ({ dice, bid }) => [
    bid ? phrase`${who(bid.seat)} has bid ${claim(bid)}.` : 'There is no bid.',
    ...dice.map((own, seat) => phrase`${who(seat)} has ${counted(own.length, 'die', 'dice')}.`),
  ],
};
