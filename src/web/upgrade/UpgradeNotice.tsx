import { type ReactNode, useState } from 'react';
import { t } from '../../i18n/translate.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { useStore } from '../lib/store.ts';
import { outdated } from './watch.ts';
import './upgrade.css';

/** Shown while a page waits for a safe moment to reload. */
export function UpgradeNotice(): ReactNode {
  const [dismissed, setDismissed] = useState(false);
  if (!useStore(outdated) || dismissed) return null;
  return (
    <div className="upgrade-notice" role="status">
      <span>{t('upgrade.updated')}</span>
      <Button size="small" onClick={() => location.reload()}>
        {t('upgrade.reload')}
      </Button>
      <Button
        tone="quiet"
        size="small"
        icon="close"
        aria-label={t('upgrade.dismiss')}
        onClick={() => setDismissed(true)}
      />
    </div>
  );
}
