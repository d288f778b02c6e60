import type { ReactNode } from 'react';
import { plainText, useFrame } from 'turnhall/kit';
import { listOf } from 'turnhall/sdk';
import type { Card, Disc } from '../../data/index.ts';
import { sizeOf } from '../../rules/helpers.ts';
import type { AskOf, Funds } from '../../types/index.ts';
import { troopsText } from '../../words/names.ts';
import { discName } from '../art/LeaderDisc.tsx';
import { playerOf, useDraft, useScreen } from '../context.ts';
import { Act, Counter, LeaderOptions, Options, Panel, Pass, someOf, TroopCounter } from '../controls.tsx';
import { t } from '../text.ts';

export function Charity({ ask }: { ask: AskOf<'charity'> }): ReactNode {
  if (ask.amount === 0)
    return (
      <Panel
        title={t('spending.charity')}
        hint={t('spending.onlyFaction')}
        buttons={<Pass tone="primary">{t('spending.continue')}</Pass>}
      />
    );
  return (
    <Panel
      title={t('spending.charity')}
      hint={t('spending.itIsFree')}
      buttons={
        <>
          <Pass>{t('spending.decline')}</Pass>
          <Act action={{ type: 'claimCharity' }}>{t('spending.claimSpice', { amount: ask.amount })}</Act>
        </>
      }
    />
  );
}

/** The ally's part of a price: at least what the player cannot pay alone, and more if they like. */
export function useAllyShare(funds: Funds, price: number): { fromAlly: number; counter: ReactNode } {
  const [wanted, setWanted] = useDraft('fromAlly', 0);
  const max = Math.min(funds.ally, price);
  const min = Math.min(max, Math.max(0, price - funds.own));
  const fromAlly = Math.max(min, Math.min(max, wanted));
  return {
    fromAlly,
    counter: max > 0 && (
      <Counter label={t('spending.spiceFrom')} value={fromAlly} min={min} max={max} onChange={setWanted} />
    ),
  };
}

export function Bid({ ask }: { ask: AskOf<'bid'> }): ReactNode {
  const { act, choices } = useScreen();
  const { caughtUp } = useFrame();
  const [wanted, setWanted] = useDraft('amount', ask.min);
  const [backing, setBacking] = useDraft<Card | null>('karama', null);
  const karama = backing && ask.karama.includes(backing) ? backing : null;
  const max = Math.max(ask.min, karama ? 999 : ask.max);
  const amount = Math.max(ask.min, Math.min(max, wanted));
  const { fromAlly, counter } = useAllyShare(ask.funds, amount);
  const short = !karama && ask.max < ask.min;
  const broke = ask.max === 0 && ask.karama.length === 0;

  return (
    <Panel
      title={t('spending.yourBid')}
      pinned={
        !short && (
          <Counter
            label={t('spending.spice')}
            note={karama ? t('spending.anyAmount') : t('spending.upTo', { max: ask.max })}
            value={amount}
            min={ask.min}
            max={max}
            onChange={setWanted}
          />
        )
      }
      buttons={
        <>
          {choices?.free.orders && (
            <Act
              tone="quiet"
              size="small"
              explain={broke ? t('spending.passOnAll') : t('spending.passNow')}
              action={{ type: 'orders', passAuction: broke ? 'phase' : 'card' }}
              onDone={() => void caughtUp().then(() => act({ type: 'pass' }))}
            >
              {broke ? t('spending.skipAuction') : t('spending.dropOut')}
            </Act>
          )}
          <Pass tone={short ? 'primary' : 'plain'}>{t('spending.pass')}</Pass>
          <Act
            action={
              short
                ? t('spending.itTakesSpice', { min: ask.min, max: ask.max })
                : { type: 'bid', amount, ...(karama ? { karama } : { fromAlly }) }
            }
          >
            {t('spending.bid', { amount })}
          </Act>
        </>
      }
    >
      {!karama && !short && counter}
      {ask.karama.length > 0 && (
        <Options
          label={t('spending.payWith')}
          options={[null, ...ask.karama]}
          value={karama}
          onChange={setBacking}
          show={(card) => (card ? t('spending.payWithCard', { card: t(`card.${card}`) }) : t('spending.payWithSpice'))}
        />
      )}
      {karama && (
        <>
          <p className="th-hint">{t('spending.nobodySeesWhat')}</p>
          <Act tone="plain" action={{ type: 'takeCard', card: karama }}>
            {t('spending.takeCardNow')}
          </Act>
        </>
      )}
    </Panel>
  );
}

/** Reminds a player that they are sitting the auction out, and lets them back in. */
export function SittingOut(): ReactNode {
  const { view, choices } = useScreen();
  const order = playerOf(view, view.me)?.orders?.passAuction ?? 'no';
  if (order === 'no' || !view.auction || !choices?.free.orders) return null;
  return (
    <div className="treachery-counter">
      {order === 'card' ? t('spending.youPass') : t('spending.youPassOnEvery')}
      <Act size="small" tone="plain" action={{ type: 'orders', passAuction: 'no' }}>
        {t('spending.bidAgain')}
      </Act>
    </div>
  );
}

export function Revive({ ask }: { ask: AskOf<'revive'> }): ReactNode {
  const costless = ask.prices.lastIndexOf(0);
  const [troops, setTroops] = useDraft('troops', someOf(ask.available, costless));
  const [leader, setLeader] = useDraft<Disc | null>('leader', null);
  const count = sizeOf(troops);
  const price = (ask.prices[count] ?? 0) + (ask.leaders.find((offer) => offer.leader === leader)?.price ?? 0);
  const terms =
    costless > ask.free
      ? t('spending.pricesWithEmperor', { free: ask.free, paid: costless - ask.free })
      : t('spending.prices', { free: ask.free });
  const nobody = count === 0 && !leader;
  const revived = listOf([
    ...(count > 0 ? [plainText(troopsText({ ordinary: count, elite: 0 }))] : []),
    ...(leader ? [discName(leader)] : []),
  ]);
  return (
    <Panel
      title={t('spending.reviveFromTanks')}
      hint={t('spending.theyJoin', { terms, anyLeader: ask.leaders.length > 0 })}
      buttons={
        nobody ? (
          <Pass tone="primary">{t('spending.reviveNobody')}</Pass>
        ) : (
          <Act
            action={
              price > ask.spice
                ? t('spending.thatCostsSpice', { price, spice: ask.spice })
                : { type: 'revive', ...troops, leader }
            }
          >
            {t('spending.reviveFor', { revived, price })}
          </Act>
        )
      }
    >
      <TroopCounter
        label={(forces) => t('controls.toRevive', { forces })}
        available={ask.available}
        max={ask.prices.length - 1}
        value={troops}
        onChange={setTroops}
      />
      {ask.leaders.length > 0 && (
        <LeaderOptions
          label={t('spending.leaderToRevive')}
          options={[null, ...ask.leaders.map((offer) => offer.leader)]}
          value={leader}
          onChange={setLeader}
        />
      )}
    </Panel>
  );
}
