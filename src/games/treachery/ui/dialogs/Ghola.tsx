import { type ReactNode, useState } from 'react';
import { Dialog } from 'turnhall/kit';
import { sizeOf } from '../../rules/helpers.ts';
import type { Action, Disc, RevivalChoices } from '../../types/index.ts';
import { discName } from '../art/LeaderDisc.tsx';
import { useScreen } from '../context.ts';
import { Act, LeaderOptions, someOf, TroopCounter } from '../controls.tsx';
import { t } from '../text.ts';
import { type DialogProps, useLatest } from './latest.ts';

interface FreeRevivalProps {
  type: 'ghola' | 'imperialRevival';
  open: RevivalChoices;
  onDone(): void;
}

/** Either some forces or one leader, for nothing. */
export function FreeRevival({ type, open, onDone }: FreeRevivalProps): ReactNode {
  const [wanted, setTroops] = useState(someOf(open.available, open.max));
  const [leader, setLeader] = useState<Disc | null>(null);
  const troops = leader ? { ordinary: 0, elite: 0 } : wanted;
  const revival = { ...troops, leader };
  const action: Action = type === 'ghola' ? { type, ...revival } : { type, ...revival };
  return (
    <>
      {open.leaders.length > 0 && (
        <LeaderOptions
          label={t('ghola.leaderToRevive')}
          options={[null, ...open.leaders]}
          value={leader}
          onChange={setLeader}
        />
      )}
      {!leader && (
        <TroopCounter
          label={(forces) => t('controls.toRevive', { forces })}
          available={open.available}
          max={open.max}
          value={troops}
          onChange={setTroops}
        />
      )}
      <Act action={leader || sizeOf(troops) > 0 ? action : t('ghola.pickLeader')} onDone={onDone}>
        {leader ? t('ghola.revive', { leader: discName(leader) }) : t('ghola.reviveForces', { count: sizeOf(troops) })}
      </Act>
    </>
  );
}

export function Ghola({ onClose }: DialogProps): ReactNode {
  const open = useLatest(useScreen().choices?.free.ghola);
  return (
    <Dialog title={t('ghola.tleilaxuGhola')} onClose={onClose}>
      <div className="th-stack">
        <p className="th-hint">{t('ghola.bringBackOne')}</p>
        {open && <FreeRevival type="ghola" open={open} onDone={onClose} />}
      </div>
    </Dialog>
  );
}
