import type { ReactNode } from 'react';
import { Icon } from '../../../kit/index.ts';
import { useLoaded } from '../../lib/loading.ts';
import { useStore } from '../../lib/store.ts';
import { copyProblem, isPersistent } from './copying.ts';

/** Says that the server holds copies of this browser's games, or why it does not. */
export function CopyStatus(): ReactNode {
  const problem = useStore(copyProblem);
  if (useLoaded(isPersistent) !== false) return null;
  return (
    <div className="aside-note">
      <Icon name={problem ? 'offline' : 'check'} />
      {problem ? (
        <p>
          <b>The backup of your games is not up to date.</b> {problem}
        </p>
      ) : (
        <p>
          <b>Your games are backed up.</b> This browser may clear its storage, so the server keeps a private copy for
          it.
        </p>
      )}
    </div>
  );
}
