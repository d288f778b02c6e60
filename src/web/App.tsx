import { lazy, type ReactNode, Suspense } from 'react';
import { Route, Switch } from 'wouter';
import { useAppearance } from '../kit/theme/settings.ts';
import { Toasts } from './site/Toasts.tsx';

const Workbench = import.meta.env.DEV
  ? lazy(() => import('./workbench/Workbench.tsx'))
  : null;

export function App(): ReactNode {
  useAppearance();
  return (
    <>
      <Suspense>
        <Switch>
          {Workbench && <Route path="/workbench" component={Workbench} />}
        </Switch>
      </Suspense>
      <Toasts />
    </>
  );
}
