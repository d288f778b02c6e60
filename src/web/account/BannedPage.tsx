import type { ReactNode } from 'react';
import { Button } from '../../kit/index.ts';
import { Page } from '../site/Page.tsx';
import { useKnownStanding } from '../site/session.ts';
import { attempt } from '../site/Toasts.tsx';
import { DeleteButton, ExportLink, signOut } from './Leaving.tsx';

/** It stands in for every page while the visitor is banned. */
export default function BannedPage({ reason }: { reason: string }): ReactNode {
  const registered = useKnownStanding()?.kind === 'account';
  return (
    <Page title="Banned" className="notice">
      <h1>You are banned from this site</h1>
      <p className="quoted" dir="auto">
        {reason}
      </p>
      <p>Whoever runs the site can lift the ban.</p>
      <div className="th-row">
        <ExportLink />
        <DeleteButton registered={registered} />
        <Button onClick={() => attempt(signOut())}>Sign out</Button>
      </div>
    </Page>
  );
}
