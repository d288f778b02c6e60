import { Die, type GameUi, Primer } from 'turnhall/kit';
import type { Bluff } from '../types.ts';
import { words } from '../words.ts';
import { Screen } from './Screen.tsx';
import './board.css';

const STEPS = [
  { title: 'Roll', text: 'Everybody rolls, and sees only their own dice.', picture: <Die face={null} /> },
  { title: 'Bid', text: 'In turn, claim how many of all the dice show a face.', picture: <Die face={4} /> },
  { title: 'Call', text: 'Or doubt the last bid. Whoever was wrong loses a die.', picture: <Die face={1} /> },
];

const ui: GameUi<Bluff> = {
  words,
  Screen,
  animation: { event: ({ type }) => (type === 'called' ? { ms: 3500, sound: 'reveal' } : null) },
  Summary: () => <Primer goal={<b>Be the last player with dice.</b>} steps={STEPS} />,
  rules: [
    {
      title: 'A turn',
      kinds: ['turn'],
      Body: () => (
        <ol>
          <li>A bid claims that at least so many of all the dice on the table show one face.</li>
          <li>On your turn, bid more dice, or as many with a higher face. Or call the last bid.</li>
          <li>A call shows all the dice. If the bid was true the caller loses a die, and otherwise the bidder does.</li>
          <li>Everybody rolls again, and the loser opens. A player with no dice is out.</li>
        </ol>
      ),
    },
  ],
  tips: [{ kind: 'turn', spot: 'actions', text: 'About one in six of the hidden dice shows each face.' }],
};

export default ui;
