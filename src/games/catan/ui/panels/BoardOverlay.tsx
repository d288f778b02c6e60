import { type ReactNode, useState } from 'react';
import { Button, Counter, Dialog } from 'turnhall/kit';
import { listOf } from 'turnhall/sdk';
import { RESOURCES } from '../../rules/components/names.ts';
import type { View } from '../../rules/state/view-schema.ts';
import { amount } from '../../words/names.ts';
import { Chip } from '../cards/faces.tsx';
import { CostList } from '../help/Summary.tsx';
import { OrdersButton } from '../orders/OrdersButton.tsx';
import type { StandingOrders } from '../orders/useOrders.ts';
import type { Table } from '../table.ts';
import { t } from '../text.ts';
import { Dice } from './Dice.tsx';
import { Rolls } from './Rolls.tsx';

function Bank({ view }: { view: View }): ReactNode {
  const stock = listOf(
    RESOURCES.map((resource) => amount(resource, view.bank[resource])),
    'unit',
  );
  return (
    <div
      className="catan-bank"
      role="img"
      aria-label={t('bank.label', { stock, deck: view.deckSize })}
      data-anchor="bank"
    >
      {t('bank.title')}
      {RESOURCES.map((resource) => (
        <span key={resource}>
          <Chip face={resource} />
          <Counter value={view.bank[resource]} />
        </span>
      ))}
      <span>
        <Chip face="developmentBack" />
        <Counter value={view.deckSize} />
      </span>
    </div>
  );
}

/** What is drawn round the island: the bank, the tools, and the dice for a viewer who has no buttons to keep them by. */
export function BoardOverlay({ table, standing }: { table: Table; standing: StandingOrders }): ReactNode {
  const { view, tv, seat, result } = table;
  const [open, setOpen] = useState(false);
  if (result) return null;
  return (
    <>
      <Bank view={view} />
      {!tv && (
        <div className="catan-tools">
          {seat !== null && table.matchId && <OrdersButton table={table} standing={standing} />}
          <Button size="small" className="is-icon" aria-label={t('costs.open')} onClick={() => setOpen(true)}>
            <svg className="th-icon" viewBox="0 0 24 24" aria-hidden="true">
              <path d="M4 20v-4M8 20v-9M12 20V4M16 20v-9M20 20v-4" />
            </svg>
          </Button>
        </div>
      )}
      {!tv && seat === null && <Dice view={view} />}
      {open && (
        <Dialog title={t('costs.open')} onClose={() => setOpen(false)}>
          <div className="th-stack">
            <CostList seat={seat ?? 0} />
            <Rolls rolls={view.rolls} />
          </div>
        </Dialog>
      )}
    </>
  );
}
