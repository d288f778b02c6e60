import type { ReactNode } from 'react';
import { Icon } from '../../../kit/index.ts';
import { rich } from '../../../kit/text/PhraseText.tsx';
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
      <p>{problem ? rich('offline.backupBehind', { problem }) : rich('offline.backedUp')}</p>
    </div>
  );
}
