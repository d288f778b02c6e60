import type { ReactNode } from 'react';
import type { GameUi } from 'turnhall/kit';
import type { Mastr, Skirmish } from '../rules/types.ts';
import { whyWon } from '../words.ts';
import { DuelCard } from './DuelCard.tsx';
import { WhoBeatsWhom } from './Wheel.tsx';

const EXAMPLES: Skirmish[] = [
  { cards: ['mage-1', 'archer-5'], winner: 0 },
  { cards: ['rogue-4', 'rogue-2'], winner: 0 },
];

function Examples(): ReactNode {
  return (
    <div className="mastr-examples">
      {EXAMPLES.map((skirmish) => (
        <figure key={skirmish.cards[0]}>
          {skirmish.cards.map((card) => (
            <DuelCard key={card} card={card} />
          ))}
          <figcaption>{whyWon(skirmish).rule}</figcaption>
        </figure>
      ))}
    </div>
  );
}

export function Summary(): ReactNode {
  return (
    <div className="th-stack">
      <p>
        <b>Race to 10 points.</b> You both line up three cards in secret, and the lines meet. Each skirmish is worth a
        point, and whoever wins two or three gets one more.
      </p>
      <WhoBeatsWhom />
      <Examples />
    </div>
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
];
