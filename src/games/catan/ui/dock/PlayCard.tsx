import { type ReactNode, useState } from 'react';
import { Button, Card } from 'turnhall/kit';
import type { CardPlay } from '../../rules/actions.ts';
import { type Counts, cardList, noCards, toCounts, total } from '../../rules/cards.ts';
import { type DevCard, RESOURCES } from '../../rules/names.ts';
import { CardPicker } from '../cards/CardPicker.tsx';
import { CARD_EFFECTS, CARD_TITLES, Front } from '../cards/faces.tsx';
import { type Table, whyNot } from '../table.ts';

/** The play that these picks make, or what is still to pick. */
function playOf(card: DevCard, picked: Counts, plenty: number): CardPlay | string {
  const [resourceA, resourceB] = cardList(picked);
  switch (card) {
    case 'victoryPoint':
      return 'It already counts.';
    case 'monopoly':
      return resourceA ? { type: card, resource: resourceA } : 'Name a resource.';
    case 'yearOfPlenty':
      return total(picked) < plenty ? `Pick ${plenty - total(picked)} more.` : { type: card, resourceA, resourceB };
    default:
      return { type: card };
  }
}

/** A development card held up: what it does, what it needs picked, and the button that plays it. */
export function PlayCard({ table, card, onClose }: { table: Table; card: DevCard; onClose(): void }): ReactNode {
  const [picked, setPicked] = useState(noCards);
  const bank = toCounts(table.view.bank);
  const plenty = Math.min(2, total(bank));
  const obstacle = card === 'victoryPoint' ? null : whyNot(table, card);
  const play = obstacle ?? playOf(card, picked, plenty);
  const send = async (): Promise<void> => {
    if (typeof play !== 'string' && (await table.act({ type: 'activateDevCard', card: play }))) onClose();
  };
  return (
    <div className="catan-panel">
      <div className="catan-held">
        <Card face={<Front face={card} />} label={CARD_TITLES[card]} />
        <p>
          {CARD_EFFECTS[card]} <b>{obstacle}</b>
        </p>
      </div>
      {!obstacle && card === 'yearOfPlenty' && (
        <CardPicker
          verb="Take"
          picked={picked}
          onChange={setPicked}
          refuse={(kind) =>
            picked[kind] >= bank[kind]
              ? `The bank has no more ${RESOURCES[kind]}.`
              : total(picked) >= plenty && 'Put one back first.'
          }
        />
      )}
      {!obstacle && card === 'monopoly' && (
        <CardPicker
          verb="Name"
          picked={picked}
          onChange={(next) => setPicked(next.map((count, kind) => Number(count > picked[kind])))}
          refuse={() => false}
        />
      )}
      <div className="catan-buttons">
        <Button onClick={onClose}>Keep it</Button>
        {card !== 'victoryPoint' && (
          <Button tone="primary" unavailable={typeof play === 'string' && play} onClick={send}>
            Play {CARD_TITLES[card]}
          </Button>
        )}
      </div>
    </div>
  );
}
