import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Button } from '../../kit/controls/Button.tsx';
import { EmptyChair } from './EmptyChair.tsx';
import { Page } from './Page.tsx';
import { messageOf } from './Toasts.tsx';

/** A page with one thing to say, and a way on from it. */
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
          All games
        </Link>
      </div>
    </Page>
  );
}

export function Failure({ error }: { error: unknown }): ReactNode {
  const retry = (
    <Button tone="primary" icon="again" onClick={() => location.reload()}>
      Try again
    </Button>
  );
  return (
    <Notice title="This page could not be loaded" action={retry}>
      {messageOf(error)}
    </Notice>
  );
}

/** It fades in late, so that a quick load does not flash. */
export function Loading({ children = 'Setting the table…' }: { children?: ReactNode }): ReactNode {
  return (
    <div className="loading" role="status">
      <img src="/icon.svg" alt="" width="56" height="56" />
      {children}
    </div>
  );
}
