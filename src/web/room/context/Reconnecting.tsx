import type { ReactNode } from 'react';
import { Refused } from '../../../engine/refused.ts';
import { t } from '../../../i18n/translate.ts';
import { useRoom } from './context.ts';

export function Reconnecting(): ReactNode {
  const { link, problem } = useRoom().state;
  if (link === 'live') return null;
  return (
    <p className="banner is-reconnecting" role="status">
      <b>{problem?.code === 'hostAway' ? t('hosted.waitingForHost') : t('table.reconnecting')}</b>{' '}
      {problem ? Refused.from(problem).message : t('table.seatIsSafe')}
    </p>
  );
}
