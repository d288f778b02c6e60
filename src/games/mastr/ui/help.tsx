import type { ReactNode } from 'react';
import { type GameUi, Primer } from 'turnhall/kit';
import type { Card } from '../rules/cards.ts';
import type { Mastr } from '../rules/types.ts';
import { DuelCard } from './DuelCard.tsx';
import { Wheel, WhoBeatsWhom } from './Wheel.tsx';

function Cards({ cards }: { cards: Card[] }): ReactNode {
  return (
    <span className="mastr-example">
      {cards.map((card) => (
        <DuelCard key={card} card={card} />
      ))}
    </span>
  );
}

const STEPS = [
  {
    title: 'Line up three cards',
    text: 'You both choose in secret, and the lines meet card against card.',
    picture: <Cards cards={['templar-3', 'sorcerer-2', 'archer-4']} />,
  },
  {
    title: 'Class comes first',
    text: 'Each class beats the two that its arrows point at: Mage 1 beats Archer 5.',
    picture: <Cards cards={['archer-5', 'mage-1']} />,
  },
  {
    title: 'Then rank',
    text: 'Within a class, the higher number wins.',
    picture: <Cards cards={['rogue-2', 'rogue-4']} />,
  },
];

export function Summary(): ReactNode {
  return (
    <Primer
      picture={
        <div className="mastr-who is-small">
          <Wheel spotlight={null} />
        </div>
      }
      goal={
        <>
          <b>Race to 10 points.</b> Each skirmish is worth a point, and whoever wins two or three gets one more.
        </>
      }
      steps={STEPS}
    />
  );
}

export const rules: GameUi<Mastr>['rules'] = [
  {
    title: 'The cards',
    Body: () => (
      <div className="th-stack">
        <p>
          You share one deck of 25 cards: five classes, each in ranks 1 to 5. You each hold five. Between different
          classes rank counts for nothing, and as no card has a twin, nothing ever ties.
        </p>
        <WhoBeatsWhom />
      </div>
    ),
  },
  {
    title: 'A battle',
    kinds: ['commit'],
    Body: () => (
      <ol>
        <li>Put three of your cards in order, and commit them face down. A commit is final.</li>
        <li>Once both parties are in, first meets first, second meets second and third meets third.</li>
        <li>A skirmish scores 1, and winning the battle 1 more. So a battle ends 4–0 or 3–1.</li>
        <li>The six cards are discarded face up. You keep your other two.</li>
        <li>You each draw three, by turns, the loser first. When the deck runs out, the discards become a new one.</li>
      </ol>
    ),
  },
  {
    title: 'Arranging a party',
    Body: () => (
      <p>
        Tap a card to send it to the glowing place, and again to take it back, or drag it wherever you like. The round
        buttons swap two neighbours. On a keyboard, 1, 2 and 3 send the focused card to that place. If your clock runs
        out, the first three cards of your hand go.
      </p>
    ),
  },
  {
    title: 'The end',
    Body: () => (
      <p>
        When a battle leaves either player with 10 points or more, the higher score wins. Equal scores are a draw. Win
        or lose, the points of each battle count towards the high-score board.
      </p>
    ),
  },
];

export const tips: GameUi<Mastr>['tips'] = [
  {
    kind: 'commit',
    spot: 'hand',
    text: 'Tap three cards in the order they should fight. Each shows the two classes that it beats.',
  },
  {
    kind: 'commit',
    spot: 'wheel',
    text: 'The wheel shows who beats whom. The discards tell you what your rival cannot hold.',
  },
];
