import { type ReactNode, useState } from 'react';
import { Dialog, Switch } from 'turnhall/kit';
import { BG, SHOWABLE } from '../../data/index.ts';
import type { Aid } from '../../types/index.ts';
import { playerOf, toggled, useScreen } from '../context.ts';
import { Act, Counter } from '../controls.tsx';
import { Secrets } from '../info/Secrets.tsx';
import { rich, t } from '../text.ts';
import { type DialogProps, useLatest } from './latest.ts';

export function Alliance({ onClose }: DialogProps): ReactNode {
  const { view, choices } = useScreen();
  const limits = useLatest(choices?.free.aid);
  const [changes, setChanges] = useState<Partial<Aid>>({});
  const [gift, setGift] = useState(1);
  const me = playerOf(view, view.me);
  const ally = playerOf(view, me?.ally ?? null);
  if (!me?.aid || !ally || !limits) return null;

  const aid = { ...me.aid, ...changes };
  const change = (part: Partial<Aid>): void => setChanges({ ...changes, ...part });
  const mostGift = choices?.free.gift ?? 0;
  const secrets = SHOWABLE.filter((secret) =>
    secret === 'prediction'
      ? me.faction === BG
      : secret !== 'foresight' || me.faction === 'atreides' || me.faction === 'fremen',
  );
  return (
    <Dialog
      title={t('alliance.yourAlly', { faction: ally.faction })}
      onClose={onClose}
      footer={
        <Act action={choices?.free.aid ? { type: 'aid', ...changes } : t('screen.notNow')} onDone={onClose}>
          {t('alliance.save')}
        </Act>
      }
    >
      <div className="th-stack">
        <p>
          {rich('alliance.theirPowerYou', {
            power: t(`powers.${ally.faction}.ally`),
            allowance: ally.aid?.allowance ?? 0,
            shown: ally.spice !== null,
            spice: ally.spice ?? 0,
          })}
        </p>
        <Secrets player={ally} />
        <h3>{t('alliance.whatYouGrant')}</h3>
        <Counter
          label={t('alliance.allowance')}
          note={t('alliance.spiceForTheir')}
          value={aid.allowance}
          min={limits.minAllowance}
          max={99}
          onChange={(allowance) => change({ allowance })}
        />
        {limits.power && (
          <Switch
            label={me.faction === 'guild' ? t('alliance.guildRates') : t('alliance.threeFreeRevivals')}
            checked={aid.power}
            onChange={(power) => change({ power })}
          />
        )}
        {limits.extraRevivals && (
          <Counter
            label={t('alliance.extraRevivals')}
            note={t('alliance.extraRevivalsNote')}
            value={aid.extraRevivals}
            max={3}
            onChange={(extraRevivals) => change({ extraRevivals })}
          />
        )}
        {secrets.map((secret) => (
          <Switch
            key={secret}
            label={t('alliance.show', { secret })}
            checked={aid.show.includes(secret)}
            onChange={() => change({ show: toggled(aid.show, secret) })}
          />
        ))}
        {mostGift > 0 && (
          <>
            <Counter
              label={t('alliance.gift')}
              note={t('alliance.theirsToSpend')}
              value={Math.min(gift, mostGift)}
              min={1}
              max={mostGift}
              onChange={setGift}
            />
            <Act tone="plain" action={{ type: 'gift', amount: Math.min(gift, mostGift) }}>
              {t('alliance.giveSpiceNow', { count: Math.min(gift, mostGift) })}
            </Act>
          </>
        )}
      </div>
    </Dialog>
  );
}
