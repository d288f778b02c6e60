import { type ReactNode, useState } from 'react';
import { Dialog, Switch } from 'turnhall/kit';
import { BG, FACTIONS, SHOWABLE } from '../../data/index.ts';
import type { Aid } from '../../types.ts';
import { playerOf, toggled, useScreen } from '../context.ts';
import { Act, Counter } from '../controls.tsx';
import { POWERS } from '../help/powers.ts';
import { Secrets } from '../info/Secrets.tsx';
import { type DialogProps, NOT_NOW, useLatest } from './latest.ts';

const SHOWN = {
  spice: 'my spice',
  hand: 'my cards',
  traitors: 'my traitors',
  prediction: 'my prediction',
  foresight: 'what I foresee',
};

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
      title={`Your ally: the ${FACTIONS[ally.faction].name}`}
      onClose={onClose}
      footer={
        <Act action={choices?.free.aid ? { type: 'aid', ...changes } : NOT_NOW} onDone={onClose}>
          Save
        </Act>
      }
    >
      <div className="th-stack">
        <p>
          <b>Their power:</b> {POWERS[ally.faction].ally} You may draw on <b>{ally.aid?.allowance ?? 0} spice</b> of
          theirs.
          {ally.spice !== null && ` They hold ${ally.spice}.`}
        </p>
        <Secrets player={ally} />
        <h3>What you grant</h3>
        <Counter
          label="Allowance"
          note="spice for their bids and shipments"
          value={aid.allowance}
          min={limits.minAllowance}
          max={99}
          onChange={(allowance) => change({ allowance })}
        />
        {limits.power && (
          <Switch
            label={me.faction === 'guild' ? 'Guild rates' : 'Three free revivals'}
            checked={aid.power}
            onChange={(power) => change({ power })}
          />
        )}
        {limits.extraRevivals && (
          <Counter
            label="Extra revivals"
            note="a turn, at 2 of your spice each"
            value={aid.extraRevivals}
            max={3}
            onChange={(extraRevivals) => change({ extraRevivals })}
          />
        )}
        {secrets.map((secret) => (
          <Switch
            key={secret}
            label={`Show ${SHOWN[secret]}`}
            checked={aid.show.includes(secret)}
            onChange={() => change({ show: toggled(aid.show, secret) })}
          />
        ))}
        {mostGift > 0 && (
          <>
            <Counter
              label="Gift"
              note="theirs to spend at once"
              value={Math.min(gift, mostGift)}
              min={1}
              max={mostGift}
              onChange={setGift}
            />
            <Act tone="plain" action={{ type: 'gift', amount: Math.min(gift, mostGift) }}>
              Give {Math.min(gift, mostGift)} spice now
            </Act>
          </>
        )}
      </div>
    </Dialog>
  );
}
