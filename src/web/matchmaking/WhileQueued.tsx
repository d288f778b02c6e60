import { lazy, type ReactNode, Suspense } from 'react';
import { ErrorBoundary } from '../components/ErrorBoundary.tsx';
import { useQueued } from './queued.ts';

const QueueBar = lazy(() => import('./QueueBar.tsx'));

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
