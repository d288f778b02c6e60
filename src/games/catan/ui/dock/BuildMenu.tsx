import type { ReactNode } from 'react';
import { Button } from 'turnhall/kit';
import type { Seat } from 'turnhall/sdk';
import { COSTS } from '../../rules/components/cards.ts';
import { PIECE_LIMITS, PURCHASES, type Purchase } from '../../rules/components/names.ts';
import type { Placing } from '../board/placing.ts';
import { Chips, PieceIcon } from '../cards/faces.tsx';
import { myHand, type Table, whyNot } from '../table.ts';
import { rich, t } from '../text.ts';

/** The cost card, whose lines are also the buttons that build. Cards that I lack are faded. */
export function BuildMenu({ table, seat, placing }: { table: Table; seat: Seat; placing: Placing }): ReactNode {
  const { view, act } = table;
  const { roads, settlements, cities } = view.players[seat];
  const left: Record<Purchase, number> = {
    road: PIECE_LIMITS.road - roads.length,
    settlement: PIECE_LIMITS.settlement - settlements.length,
    city: PIECE_LIMITS.city - cities.length,
    devCard: view.deckSize,
  };
  return (
    <div className="catan-costs" data-spot="costs">
      {PURCHASES.map((item, index) => (
        <Button
          key={item}
          aria-keyshortcuts={String(index + 1)}
          unavailable={whyNot(table, item)}
          selected={item === 'devCard' ? undefined : placing.piece === item}
          onClick={() =>
            item === 'devCard' ? act({ type: 'buyDevCard' }) : placing.narrow(placing.piece === item ? null : item)
          }
        >
          <PieceIcon piece={item} seat={seat} />
          <span className="catan-cost-name">{t(`build.${item}`)}</span>
          <small>{rich('buildMenu.left', { count: left[item], wide: (text) => <span>{text}</span> })}</small>
          <Chips counts={COSTS[item]} held={myHand(table)} />
        </Button>
      ))}
    </div>
  );
}
