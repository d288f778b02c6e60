import type { ReactNode } from 'react';
import { t } from '../../i18n/translate.ts';
import { Button } from '../../kit/index.ts';
import { signOut, useCurrentUser } from '../api/session.ts';
import { Page } from '../components/Page.tsx';
import { attempt } from '../components/Toasts.tsx';
import { DeleteButton, ExportLink } from '../privacy/MyData.tsx';

/** Replaces every page while the visitor is banned. */
export default function BannedPage({ reason }: { reason: string }): ReactNode {
  const registered = useCurrentUser({ cachedOnly: true })?.kind === 'account';
  return (
    <Page title={t('moderation.bannedTitle')} className="notice">
      <h1>{t('moderation.banned')}</h1>
      <p className="quoted" dir="auto">
        {reason}
      </p>
      <p>{t('moderation.bannedHint')}</p>
      <div className="th-row">
        <ExportLink />
        <DeleteButton registered={registered} />
        <Button onClick={() => attempt(signOut())}>{t('account.signOut')}</Button>
      </div>
    </Page>
  );
}
