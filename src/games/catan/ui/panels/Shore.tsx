import { type ReactNode, useState } from 'react';
import { Button, Dialog, Die, PhraseText } from 'turnhall/kit';
import type { LogLine } from 'turnhall/sdk';
import { total } from '../../rules/cards.ts';
import type { CatanEvent } from '../../rules/events.ts';
import { RESOURCES } from '../../rules/names.ts';
import type { View } from '../../rules/view-schema.ts';
import { words } from '../../words/index.ts';
import { Chip } from '../cards/faces.tsx';
import { CostList } from '../help/Summary.tsx';
import type { Table } from '../table.ts';
import { Rolls } from './Rolls.tsx';

function Bank({ view }: { view: View }): ReactNode {
  const stock = RESOURCES.map((resource) => `${view.bank[resource]} ${resource}`).join(', ');
  return (
    <div
      className="catan-bank"
      role="img"
      aria-label={`The bank holds ${stock} and ${view.deckSize} development cards`}
      data-anchor="bank"
    >
      Bank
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

/** What lies around the island: the bank, the dice, and on a phone the latest line of the log. */
export function Shore({ table, rolling }: { table: Table; rolling: boolean }): ReactNode {
  const { view, events, tv, seat } = table;
  const { dice } = view;
  const [open, setOpen] = useState(false);
  const roll = rolling ? total(view.rolls) : undefined;
  const line = latestLine(events);
  return (
    <>
      <div className="catan-shore is-top">
        <Bank view={view} />
        {!tv && (
          <Button size="small" aria-label="Costs and rolls" onClick={() => setOpen(true)}>
            <svg className="th-icon" viewBox="0 0 24 24" aria-hidden="true">
              <path d="M4 20v-4M8 20v-9M12 20V4M16 20v-9M20 20v-4" />
            </svg>
          </Button>
        )}
      </div>
      <div className="catan-shore is-bottom">
        {dice && (
          <div className={view.rolled ? 'catan-dice' : 'catan-dice is-stale'}>
            <Die face={dice[0]} roll={roll} />
            <Die face={dice[1]} roll={roll} colour="#27485c" pipColour="#fbf2dc" />
          </div>
        )}
        {line && (
          <p className="catan-news" aria-hidden="true">
            <PhraseText text={line.text} />
          </p>
        )}
      </div>
      {open && (
        <Dialog title="Costs and rolls" onClose={() => setOpen(false)}>
          <div className="th-stack">
            <CostList seat={seat ?? 0} />
            <Rolls rolls={view.rolls} />
          </div>
        </Dialog>
      )}
    </>
  );
}
