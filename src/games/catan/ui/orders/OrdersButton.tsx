import { type ReactNode, useState } from 'react';
import { Button, Choice, classes, Dialog, Field, Switch, useCompact, useStored, useTouch } from 'turnhall/kit';
import type { Table } from '../table.ts';
import { t } from '../text.ts';
import { ordersSchema } from './orders.ts';
import { keysAreOn } from './saved.ts';
import type { StandingOrders } from './useOrders.ts';

interface OrdersProps {
  table: Table;
  standing: StandingOrders;
}

function OrdersForm({ table: { view, seat, players }, standing: { orders, change } }: OrdersProps): ReactNode {
  const { declineFrom, declineUnpayable, passSlot } = orders;
  const keys = useStored(keysAreOn);
  const touch = useTouch();
  const others = [...players.keys()].filter((other) => other !== seat);
  return (
    <>
      <p className="th-hint">{t('orders.about')}</p>
      {view.options.playerTrade && (
        <>
          <Switch
            label={t('orders.unpayable')}
            hint={t('orders.disguise')}
            checked={declineUnpayable}
            onChange={(on) => change({ declineUnpayable: on })}
          />
          {others.map((other) => (
            <Switch
              key={other}
              label={t('orders.declineFrom', { player: players[other].name })}
              checked={declineFrom.includes(other)}
              onChange={(on) =>
                change({ declineFrom: others.filter((one) => (one === other ? on : declineFrom.includes(one))) })
              }
            />
          ))}
        </>
      )}
      {view.options.specialBuild && view.size === 'large' && (
        <Field label={t('orders.slot')} hint={passSlot === 'idle' ? t('orders.disguise') : undefined}>
          <Choice
            label={t('orders.slot')}
            value={passSlot}
            options={ordersSchema.shape.passSlot.options.map((value) => ({ value, label: t(`orders.slot.${value}`) }))}
            onChange={(value) => change({ passSlot: value })}
          />
        </Field>
      )}
      {!touch && (
        <Switch label={t('keys.title')} hint={t('keys.list')} checked={keys} onChange={(on) => keysAreOn.set(on)} />
      )}
    </>
  );
}

export function OrdersButton(props: OrdersProps): ReactNode {
  const [open, setOpen] = useState(false);
  const compact = useCompact();
  const { declineFrom, declineUnpayable, passSlot } = props.standing.orders;
  const given = declineFrom.length > 0 || declineUnpayable || passSlot !== 'never';
  return (
    <>
      <Button
        size="small"
        icon="skip"
        className={classes(given && 'catan-orders-given')}
        aria-label={t('orders.title')}
        onClick={() => setOpen(true)}
      >
        {!compact && t('orders.title')}
      </Button>
      {open && (
        <Dialog title={t('orders.title')} onClose={() => setOpen(false)}>
          <OrdersForm {...props} />
        </Dialog>
      )}
    </>
  );
}
