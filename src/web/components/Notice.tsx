import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '../../i18n/translate.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { EmptyChair } from './EmptyChair.tsx';
import { Page } from './Page.tsx';
import { messageOf } from './Toasts.tsx';

/** A page with one message and a link to the home page. */
export function Notice({
  title,
  action,
  children,
}: {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <Page title={title} className="notice">
      <EmptyChair />
      <h1>{title}</h1>
      <p>{children}</p>
      <div className="th-row">
        {action}
        <Link href="/" className="th-button is-plain">
          {t('site.allGames')}
        </Link>
      </div>
    </Page>
  );
}

export function RetryButton({ onClick = () => location.reload() }: { onClick?(): void }): ReactNode {
  return (
    <Button tone="primary" icon="again" onClick={onClick}>
      {t('site.tryAgain')}
    </Button>
  );
}

export function Failure({ error }: { error: unknown }): ReactNode {
  return (
    <Notice title={t('site.loadFailed')} action={<RetryButton />}>
      {messageOf(error)}
    </Notice>
  );
}

/** It fades in late, so that a quick load does not flash. */
export function Loading({ children = t('site.loading') }: { children?: ReactNode }): ReactNode {
  return (
    <div className="loading" role="status">
      <img src="/icon.svg" alt="" width="56" height="56" />
      {children}
    </div>
  );
}
