import { lazy, type ReactNode, Suspense } from 'react';
import { Link, useLocation } from 'wouter';
import { useMe } from '../api/session.ts';
import { useQueued } from '../matchmaking/queued.ts';
import { ErrorBoundary } from './ErrorBoundary.tsx';
import './links.css';

const QueueBar = lazy(() => import('../matchmaking/QueueBar.tsx'));

/** The ways round the hall, for the header. */
export function NavLinks(): ReactNode {
  const me = useMe();
  const [path] = useLocation();
  const link = (words: string, href: string, here = path === href): ReactNode => (
    <Link href={href} aria-current={here ? 'page' : undefined}>
      {words}
    </Link>
  );
  return (
    <nav className="hall-links" aria-label="Hall">
      {link('Games', '/')}
      {link('Lobby', '/lobby')}
      {link('Leaders', '/leaderboard', /^\/(leaderboard|scores)/.test(path))}
      {me && link('Profile', `/players/${me.id}`)}
    </nav>
  );
}

/** Keeps a place in a queue while the visitor reads other pages or plays. */
export function WhileQueued(): ReactNode {
  const queued = useQueued();
  return (
    queued && (
      <ErrorBoundary retryOn={queued} fallback={() => null}>
        <Suspense>
          <QueueBar queued={queued} />
        </Suspense>
      </ErrorBoundary>
    )
  );
}
