import { type ReactNode, useState } from 'react';
import { Button } from 'turnhall/kit';
import { type Counts, cardList, noCards, toCounts, total } from '../../rules/components/cards.ts';
import { type DevCard, RESOURCES } from '../../rules/components/names.ts';
import type { CardPlay } from '../../rules/directives/actions.ts';
import { cardTitle, resourceName } from '../../words/names.ts';
import { CardPicker } from '../cards/CardPicker.tsx';
import { Chip } from '../cards/faces.tsx';
import { type Table, whyNot } from '../table.ts';
import { t } from '../text.ts';
import { Buttons } from './Buttons.tsx';

/** The play that these picks make, or what is still to pick. */
function playOf(card: DevCard, picked: Counts, plenty: number): CardPlay | string {
  const [resourceA, resourceB] = cardList(picked);
  switch (card) {
    case 'victoryPoint':
      return t('play.alreadyCounts');
    case 'monopoly':
      return resourceA ? { type: card, resource: resourceA } : t('play.nameResource');
    case 'yearOfPlenty':
      return total(picked) < plenty
        ? t('picker.pickMore', { count: plenty - total(picked) })
        : { type: card, resourceA, resourceB };
    default:
      return { type: card };
  }
}

/** The panel for one development card: what it needs picked, and the button that plays it. */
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
      {(obstacle || (card !== 'yearOfPlenty' && card !== 'monopoly')) && (
        <p className="catan-held">
          <Chip face={card} />
          <span>
            <b>{t(`card.${card}.title`)}</b> {obstacle}
          </span>
        </p>
      )}
      {!obstacle && card === 'yearOfPlenty' && (
        <CardPicker
          verb="take"
          picked={picked}
          onChange={setPicked}
          refuse={(kind) =>
            picked[kind] >= bank[kind]
              ? t('picker.bankEmpty', { resource: resourceName(RESOURCES[kind]) })
              : total(picked) >= plenty && t('picker.full')
          }
        />
      )}
      {!obstacle && card === 'monopoly' && (
        <CardPicker
          verb="name"
          picked={picked}
          onChange={(next) => setPicked(next.map((count, kind) => Number(count > picked[kind])))}
          refuse={() => false}
        />
      )}
      <Buttons>
        <Button aria-keyshortcuts="Escape" onClick={onClose}>
          {t('play.keep')}
        </Button>
        {card !== 'victoryPoint' && (
          <Button tone="primary" unavailable={typeof play === 'string' && play} onClick={send}>
            {t('play.card', { card: cardTitle(card) })}
          </Button>
        )}
      </Buttons>
    </div>
  );
}
