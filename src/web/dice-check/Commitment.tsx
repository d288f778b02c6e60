import type { ReactNode } from 'react';
import { useRoom } from '../room/context/context.ts';
import './dice.css';

export function Fingerprint({ commitment }: { commitment: string }): ReactNode {
  return (
    <p className="fingerprint">
      <span className="th-hint">The host’s commitment</span>
      <code>{commitment.slice(0, 64).replace(/.{8}\B/g, '$& ')}</code>
    </p>
  );
}

/** What the host is bound to, shown from the moment that the table opens. */
export function Commitment(): ReactNode {
  const { commitment, staged } = useRoom().scene.table;
  return (
    <div className="th-stack">
      <p className="th-hint">
        Rolls and shuffles follow from a secret that the host has sealed, and from a random value that each player’s
        browser adds at the start. After the game, one tap checks them.
        {staged && ' This table is staged, and what was fixed in advance is not covered.'}
      </p>
      {commitment && <Fingerprint commitment={commitment} />}
    </div>
  );
}
