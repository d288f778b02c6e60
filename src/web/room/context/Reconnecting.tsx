import type { ReactNode } from 'react';
import { t } from '../../../i18n/translate.ts';
import { useRoom } from './context.ts';

export function Reconnecting(): ReactNode {
  const { link, problem } = useRoom().state;
  if (link === 'live') return null;
  return (
    <p className="banner is-reconnecting" role="status">
      <b>{problem?.code === 'hostAway' ? t('hosted.waitingForHost') : t('table.reconnecting')}</b>{' '}
      {problem?.message ?? t('table.seatIsSafe')}
    </p>
  );
}
