import type { ReactNode } from 'react';
import { Choice, Dialog, Field, Switch, useFrame } from 'turnhall/kit';
import { PHASE_IDS } from '../../data/index.ts';
import type { Orders as StandingOrders } from '../../types/index.ts';
import { playerOf, useScreen } from '../context.ts';
import { t } from '../text.ts';
import type { DialogProps } from './latest.ts';

export function Orders({ onClose }: DialogProps): ReactNode {
  const { view, act, pending, choices } = useScreen();
  const { caughtUp } = useFrame();
  const standing = playerOf(view, view.me)?.orders;
  if (!standing) return null;
  const orders = { ...standing, ...(pending?.type === 'orders' && pending) };
  const auctionOver = PHASE_IDS.indexOf(view.phase) > PHASE_IDS.indexOf('bidding');

  async function order(part: Partial<StandingOrders>): Promise<void> {
    const declines = part.passAuction && part.passAuction !== 'no' && choices?.ask?.kind === 'bid';
    if (!(await act({ type: 'orders', ...part })) || !declines) return;
    await caughtUp();
    await act({ type: 'pass' });
  }

  return (
    <Dialog title={t('orders.standingOrders')} onClose={onClose}>
      <div className="th-stack">
        <p className="th-hint">{t('orders.theseAnswerRoutine')}</p>
        <Switch
          label={t('orders.claimCharity')}
          hint={t('orders.wheneverYouHave')}
          checked={orders.claimCharity}
          onChange={(claimCharity) => order({ claimCharity })}
        />
        <Field label={t('orders.askMeAbout')} hint={t('orders.whenNotAsked')}>
          <Choice<StandingOrders['askRevival']>
            label={t('orders.askMeAbout')}
            value={orders.askRevival}
            options={[
              { value: 'always', label: t('orders.always') },
              { value: 'ifMore', label: t('orders.ifICan') },
              { value: 'never', label: t('orders.never') },
            ]}
            onChange={(askRevival) => order({ askRevival })}
          />
        </Field>
        {auctionOver && orders.passAuction === 'no' ? (
          <p className="th-hint">{t('orders.auctionOver')}</p>
        ) : (
          <Field label={t('orders.passInAuction')} hint={t('orders.switchesItselfOff')}>
            <Choice<StandingOrders['passAuction']>
              label={t('orders.passInAuction')}
              value={orders.passAuction}
              options={[
                { value: 'no', label: t('orders.no') },
                { value: 'card', label: view.auction ? t('orders.thisCard') : t('orders.firstCard') },
                { value: 'phase', label: t('orders.allThisTurn') },
              ]}
              onChange={(passAuction) => order({ passAuction })}
            />
          </Field>
        )}
        <Switch
          label={t('orders.letPausesPass')}
          hint={t('orders.youCanStill')}
          checked={orders.passPauses}
          onChange={(passPauses) => order({ passPauses })}
        />
      </div>
    </Dialog>
  );
}
