import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Icon } from '../../../kit/index.ts';
import { rich } from '../../../kit/text/PhraseText.tsx';
import { localQuery } from '../../api/query.ts';
import { useStore } from '../../lib/store.ts';
import { backupProblem, isPersistent } from './schedule.ts';

/** Says that the server holds copies of this browser's games, or why it does not. */
export function BackupStatus(): ReactNode {
  const problem = useStore(backupProblem);
  if (useQuery(localQuery(['storagePersistent'], isPersistent)).data !== false) return null;
  return (
    <div className="aside-note">
      <Icon name={problem ? 'offline' : 'check'} />
      <p>{problem ? rich('offline.backupBehind', { problem }) : rich('offline.backedUp')}</p>
    </div>
  );
}
