import type { ReactNode } from 'react';
import { type GameUi, Primer } from 'turnhall/kit';
import type { Pearls } from '../types.ts';
import { words } from '../words.ts';
import { BidCard, Shell } from './pieces.tsx';
import { Screen } from './Screen.tsx';
import './board.css';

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
  animation: { event: ({ type }) => (type === 'sold' ? { ms: 1800, sound: 'reveal' } : null) },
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
};

export default ui;
