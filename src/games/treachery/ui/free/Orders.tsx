import type { ReactNode } from 'react';
import { Choice, Dialog, Field, Switch } from 'turnhall/kit';
import type { Orders as StandingOrders } from '../../types.ts';
import { playerOf, useScreen } from '../context.ts';
import type { DialogProps } from './latest.ts';

export function Orders({ onClose }: DialogProps): ReactNode {
  const { view, act, pending, choices } = useScreen();
  const standing = playerOf(view, view.me)?.orders;
  if (!standing) return null;
  const orders = { ...standing, ...(pending?.type === 'orders' && pending) };

  function order(part: Partial<StandingOrders>): void {
    const declines = part.passAuction && part.passAuction !== 'no' && choices?.ask?.kind === 'bid';
    void act({ type: 'orders', ...part }).then((done) => done && declines && act({ type: 'pass' }));
  }

  return (
    <Dialog title="Standing orders" onClose={onClose}>
      <div className="th-stack">
        <p className="th-hint">These answer routine questions for you. Nobody else sees them.</p>
        <Switch
          label="Claim charity"
          hint="Whenever you have 0 or 1 spice"
          checked={orders.claimCharity}
          onChange={(claimCharity) => order({ claimCharity })}
        />
        <Field label="Ask me about revival" hint="When not asked, you take your free revivals">
          <Choice<StandingOrders['askRevival']>
            label="Ask me about revival"
            value={orders.askRevival}
            options={[
              { value: 'always', label: 'Always' },
              { value: 'ifMore', label: 'If I can buy more' },
              { value: 'never', label: 'Never' },
            ]}
            onChange={(askRevival) => order({ askRevival })}
          />
        </Field>
        <Field label="Pass in the auction" hint="Switches itself off afterwards">
          <Choice<StandingOrders['passAuction']>
            label="Pass in the auction"
            value={orders.passAuction}
            options={[
              { value: 'no', label: 'No' },
              { value: 'card', label: 'This card' },
              { value: 'phase', label: 'All this turn' },
            ]}
            onChange={(passAuction) => order({ passAuction })}
          />
        </Field>
        <Switch
          label="Let pauses pass quietly"
          hint="You can still stop one with Hold"
          checked={orders.passPauses}
          onChange={(passPauses) => order({ passPauses })}
        />
      </div>
    </Dialog>
  );
}
