import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { t } from '../../i18n/translate.ts';
import { Button, Icon } from '../../kit/index.ts';
import { localQuery } from '../api/query.ts';
import { attempt } from '../components/Toasts.tsx';
import { CAN_WORK_OFFLINE, installOffer } from './install.ts';

/** The worker becomes active only once it has the whole copy. */
const readyQuery = localQuery(
  ['offlineReady'],
  async () => CAN_WORK_OFFLINE && !!(await navigator.serviceWorker.ready),
);
const offerQuery = localQuery(['installOffer'], () => installOffer);

function wordsFor(copied: boolean): [title: string, text: string] {
  if (copied) return [t('offline.readyForOfflinePlay'), t('offline.readyText')];
  if (CAN_WORK_OFFLINE) return [t('offline.notReady'), t('offline.notReadyText')];
  return [t('offline.unavailable'), t('offline.unavailableText')];
}

/** Whether the site would open with no network, and the way to install it where the browser has one. */
export function OfflineStatus(): ReactNode {
  const copied = useQuery(readyQuery).data ?? false;
  const offer = useQuery(offerQuery).data;
  const [offered, setOffered] = useState(false);
  const [title, text] = wordsFor(copied);
  const install = (): void => {
    setOffered(true);
    if (offer) attempt(offer.prompt());
  };
  return (
    <div className="aside-note">
      <Icon name={copied ? 'check' : 'offline'} />
      <p role="status">
        <b>{title}</b> {text}
      </p>
      {offer && !offered && (
        <Button icon="download" onClick={install}>
          {t('offline.installApp')}
        </Button>
      )}
    </div>
  );
}
