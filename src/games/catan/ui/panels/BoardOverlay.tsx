import { type ReactNode, useState } from 'react';
import { Button, Dialog, Die, PhraseText } from 'turnhall/kit';
import { type LogLine, listOf } from 'turnhall/sdk';
import { total } from '../../rules/components/cards.ts';
import { RESOURCES } from '../../rules/components/names.ts';
import type { CatanEvent } from '../../rules/state/events.ts';
import type { View } from '../../rules/state/view-schema.ts';
import { words } from '../../words/index.ts';
import { amount } from '../../words/names.ts';
import { Chip } from '../cards/faces.tsx';
import { CostList } from '../help/Summary.tsx';
import type { Table } from '../table.ts';
import { t } from '../text.ts';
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
          {view.bank[resource]}
        </span>
      ))}
      <span>
        <Chip face="developmentBack" />
        {view.deckSize}
      </span>
    </div>
  );
}

function latestLine(events: readonly CatanEvent[]): LogLine | null {
  const event = events.findLast((one) => {
    const line = words.event(one);
    return line && line.weight !== 'heading';
  });
  return event ? words.event(event) : null;
}

/** What is drawn over the board's corners: the bank, the dice, and on a phone the latest line of the log. */
export function BoardOverlay({ table, rolling }: { table: Table; rolling: boolean }): ReactNode {
  const { view, events, tv, seat } = table;
  const { dice } = view;
  const [open, setOpen] = useState(false);
  const roll = rolling ? total(view.rolls) : undefined;
  const line = latestLine(events);
  return (
    <>
      <div className="catan-overlay is-top">
        <Bank view={view} />
        {!tv && (
          <Button size="small" aria-label={t('costs.open')} onClick={() => setOpen(true)}>
            <svg className="th-icon" viewBox="0 0 24 24" aria-hidden="true">
              <path d="M4 20v-4M8 20v-9M12 20V4M16 20v-9M20 20v-4" />
            </svg>
          </Button>
        )}
      </div>
      <div className="catan-overlay is-bottom">
        {dice && (
          <div className={view.rolled ? 'catan-dice' : 'catan-dice is-stale'}>
            <Die face={dice[0]} roll={roll} />
            <Die face={dice[1]} roll={roll} colour="#27485c" pipColour="#fbf2dc" />
          </div>
        )}
        {line && (
          <p className="catan-latest-line" aria-hidden="true">
            <PhraseText text={line.text} />
          </p>
        )}
      </div>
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
