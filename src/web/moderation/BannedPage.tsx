import type { ReactNode } from 'react';
import { Button } from '../../kit/index.ts';
import { DeleteButton, ExportLink, signOut } from '../account/Leaving.tsx';
import { useCachedUser } from '../api/session.ts';
import { Page } from '../components/Page.tsx';
import { attempt } from '../components/Toasts.tsx';

/** It stands in for every page while the visitor is banned. */
export default function BannedPage({ reason }: { reason: string }): ReactNode {
  const registered = useCachedUser()?.kind === 'account';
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
