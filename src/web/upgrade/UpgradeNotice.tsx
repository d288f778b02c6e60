import { type ReactNode, useState } from 'react';
import { Button } from '../../kit/controls/Button.tsx';
import { useStore } from '../lib/store.ts';
import { outdated } from './watch.ts';
import './upgrade.css';

/** Stands while a page waits for a safe moment to reload. */
export function UpgradeNotice(): ReactNode {
  const [putAway, setPutAway] = useState(false);
  if (!useStore(outdated) || putAway) return null;
  return (
    <div className="upgrade-notice" role="status">
      <span>The site has been updated.</span>
      <Button size="small" onClick={() => location.reload()}>
        Reload
      </Button>
      <Button tone="quiet" size="small" icon="close" aria-label="Put away" onClick={() => setPutAway(true)} />
    </div>
  );
}
