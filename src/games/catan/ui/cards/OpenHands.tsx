import type { ReactNode } from 'react';
import { PlayerName } from 'turnhall/kit';
import { toCounts } from '../../rules/cards.ts';
import type { View } from '../../rules/view-schema.ts';
import { CARD_TITLES, Chips } from './faces.tsx';

/** Everybody's cards, for a replay with all shown. */
export function OpenHands({ view }: { view: View }): ReactNode {
  return (
    <ul className="catan-open-hands" aria-label="All hands">
      {[...view.players.entries()].map(([seat, { hand, devCards, newDevCards }]) => (
        <li key={seat}>
          <PlayerName seat={seat} />
          {hand && <Chips counts={toCounts(hand)} />}
          <span className="th-hint">
            {[...(devCards ?? []), ...(newDevCards ?? [])].map((card) => CARD_TITLES[card]).join(', ')}
          </span>
        </li>
      ))}
    </ul>
  );
}
