import type { ReactNode } from 'react';
import { PhraseText, PlayerName } from 'turnhall/kit';
import { listOf } from 'turnhall/sdk';
import { toCounts } from '../../rules/components/cards.ts';
import type { View } from '../../rules/state/view-schema.ts';
import { cardTitle } from '../../words/names.ts';
import { t } from '../text.ts';
import { Chips } from './faces.tsx';

/** Everybody's cards, for a replay with all shown. */
export function OpenHands({ view }: { view: View }): ReactNode {
  return (
    <ul className="catan-open-hands" aria-label={t('hand.all')}>
      {[...view.players.entries()].map(([seat, { hand, devCards, newDevCards }]) => (
        <li key={seat}>
          <PlayerName seat={seat} />
          {hand && <Chips counts={toCounts(hand)} />}
          <span className="th-hint">
            <PhraseText text={listOf([...(devCards ?? []), ...(newDevCards ?? [])].map(cardTitle), 'unit')} />
          </span>
        </li>
      ))}
    </ul>
  );
}
