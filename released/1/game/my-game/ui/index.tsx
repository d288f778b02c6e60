import type { ReactNode } from 'react';
import { type GameUi, Primer, type SeatStyle } from 'turnhall/kit';
import type { Pearls } from '../types.ts';
import { words } from '../words.ts';
import { BidCard, Shell } from './pieces.tsx';
import { Screen } from './Screen.tsx';
import './board.css';

/** A starfish, a fish, a sail and a drop. */
const SEATS: SeatStyle[] = [
  { colour: '#b4432f', emblem: 'M12 1l3 7.5l8 .5l-6 5.5l2 8l-7-4.5l-7 4.5l2-8L1 9l8-.5z' },
  { colour: '#25609f', emblem: 'M1 12q8-11 16-2l6-5v14l-6-5q-8 9-16-2' },
  { colour: '#7a4796', emblem: 'M11 1q9 6 9 15h-9zM9 6v10H3zM2 18h20l-4 5H6z' },
  { colour: '#7d6112', emblem: 'M12 1q8 9 8 14a8 8 0 0 1-16 0q0-5 8-14' },
];

const STEPS = [
  { title: 'Look', text: 'The shells are sold in order, and all can see their pearls.', picture: <Shell pearls={3} /> },
  { title: 'Bid', text: 'Everybody plays one card face down.', picture: <BidCard card="sealed" width="60%" /> },
  {
    title: 'Reveal',
    text: 'The highest takes the shell, and all are spent.',
    picture: <BidCard card={24} width="60%" />,
  },
];

function Summary(): ReactNode {
  return <Primer goal={<b>Gather the most pearls.</b>} steps={STEPS} />;
}

const ui: GameUi<Pearls> = {
  words,
  Screen,
  Summary,
  rules: [
    {
      title: 'Bidding',
      kinds: ['bid'],
      Body: () => (
        <ol>
          <li>The cards run from 1 to 30. You get one for each shell, and nobody else sees them.</li>
          <li>The shells are sold in order. Everybody bids one card, and the highest takes the pearls.</li>
          <li>After the last shell, most pearls win. If everybody is level, it is a draw.</li>
        </ol>
      ),
    },
  ],
  tips: [{ kind: 'bid', spot: 'mine', text: 'Pick a card to bid. Keep your high ones for the fullest shells.' }],
  seatStyle: (seat) => SEATS[seat],
};

export default ui;
