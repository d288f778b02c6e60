import { type ReactNode, useState } from 'react';
import { Button, classes, Dialog, Emblem, useCompact } from 'turnhall/kit';
import type { Seat } from 'turnhall/sdk';
import type { Table } from '../table.ts';
import { t } from '../text.ts';

export interface AddresseeChoice {
  leftOut: Seat[];
  onLeaveOut(seats: Seat[]): void;
}

/** Who gets my offers. A phone shows them on one button, which opens the choice. */
export function Addressees({ table, leftOut, onLeaveOut }: AddresseeChoice & { table: Table }): ReactNode {
  const { players, seat } = table;
  const [open, setOpen] = useState(false);
  const compact = useCompact();
  const others = [...players.keys()].filter((other) => other !== seat);
  const toggles = (
    <fieldset className="catan-addressees" aria-label={t('trade.addressees')}>
      {!compact && <b aria-hidden="true">{t('trade.ask')}</b>}
      {others.map((other) => (
        <Button
          key={other}
          size={compact ? 'normal' : 'small'}
          selected={!leftOut.includes(other)}
          aria-label={t('trade.askPlayer', { player: players[other].name })}
          onClick={() =>
            onLeaveOut(leftOut.includes(other) ? leftOut.filter((one) => one !== other) : [...leftOut, other])
          }
        >
          <Emblem seat={other} />
          {(compact || others.length < 4) && <bdi>{players[other].name}</bdi>}
        </Button>
      ))}
    </fieldset>
  );
  if (!compact) return toggles;
  return (
    <>
      <Button className="catan-asked" aria-label={t('trade.addressees')} onClick={() => setOpen(true)}>
        {others.map((other) => (
          <span key={other} className={classes(leftOut.includes(other) && 'is-left-out')}>
            <Emblem seat={other} />
          </span>
        ))}
      </Button>
      {open && (
        <Dialog title={t('trade.addressees')} onClose={() => setOpen(false)}>
          {toggles}
        </Dialog>
      )}
    </>
  );
}
