import type { Game } from 'turnhall/sdk';
import { byTheOdds } from './bots.ts';
import * as rules from './rules.ts';
import { type Bluff, MAX_SEATS, schemas } from './types.ts';
import { words } from './words.ts';

const game: Game<Bluff> = {
  info: {
    id: 'my-game',
    name: 'My Game',
    tagline: 'Bid on dice that you cannot see, and call the bluff before it reaches you.',
    credit: 'A traditional dice game in the family of Liar’s Dice.',
    seats: { min: 2, max: MAX_SEATS, usual: 3 },
    minutes: { min: 3, max: 10 },
    secrets: true,
  },
  rulesVersion: 1,
  schemas,
  words,
  ...rules,
  listActions: ({ bids, call }) => [
    ...bids.map((bid) => ({ type: 'bid' as const, ...bid })),
    ...(call ? [{ type: 'call' as const }] : []),
  ],
  // It reads only public facts, so a time-out gives no die away.
  fallback: (state) => (state.bid ? { type: 'call' } : { type: 'bid', count: 1, face: 1 }),
  bots: { normal: byTheOdds, hard: byTheOdds },
};

export default game;
