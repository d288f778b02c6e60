import type { ReactNode } from 'react';
import { t } from '../../i18n/translate.ts';
import type { TablePicture } from '../../protocol/scene.ts';
import './dice.css';

export function Fingerprint({ commitment }: { commitment: string }): ReactNode {
  return (
    <p className="fingerprint">
      <span className="th-hint">{t('diceCheck.hostsCommitment')}</span>
      <code>{commitment.slice(0, 64).replace(/.{8}\B/g, '$& ')}</code>
    </p>
  );
}

/** The host's commitment to its seed, shown from the moment that the table opens. */
export function Commitment({ table: { commitment, staged } }: { table: TablePicture }): ReactNode {
  return (
    <div className="th-stack">
      <p className="th-hint">
        {t('diceCheck.explanation')}
        {staged && ` ${t('diceCheck.stagedNote')}`}
      </p>
      {commitment && <Fingerprint commitment={commitment} />}
    </div>
  );
}
