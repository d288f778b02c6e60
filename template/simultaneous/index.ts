import type { Game } from 'turnhall/sdk';
import * as rules from './rules.ts';
import { type Pearls, schemas } from './types.ts';
import { words } from './words.ts';

const game: Game<Pearls> = {
  info: {
    id: 'my-game',
    name: 'My Game',
    tagline: 'Bid secret cards for shells full of pearls, and keep your best for the richest.',
    credit: 'A sealed-bid card game in the family of Goofspiel.',
    seats: { min: 2, max: 4, usual: 2 },
    minutes: { min: 1, max: 3 },
    secrets: true,
  },
  rulesVersion: 1,
  schemas,
  words,
  ...rules,
  listActions: ({ cards }) => cards.map((card) => ({ type: 'bid', card })),
  // A time-out is announced, so a fixed rule would give the sealed bid away.
  fallback: (state, seat, random) => ({ type: 'bid', card: random.pick(state.hands[seat]) }),
  points: rules.scores,
};

export default game;
