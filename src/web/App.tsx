import { lazy, type ReactNode, Suspense } from 'react';
import { Route, Switch, useLocation } from 'wouter';
import { useAppearance } from '../kit/theme/settings.ts';
import { HomePage } from './home/HomePage.tsx';
import { Boundary } from './site/Boundary.tsx';
import { NamePrompt } from './site/NameForm.tsx';
import { Failure, Loading, Notice } from './site/Notice.tsx';
import { Toasts } from './site/Toasts.tsx';

// Every page but the first is fetched when it is opened, which keeps the first small.
const RoomPage = lazy(() => import('./room/RoomPage.tsx'));
const LearnPage = lazy(() => import('./learn/LearnPage.tsx'));
const Workbench = import.meta.env.DEV
  ? lazy(() => import('./workbench/Workbench.tsx'))
  : null;

export function App(): ReactNode {
  const [path] = useLocation();
  useAppearance();
  return (
    <>
      <Boundary retryOn={path} fallback={(error) => <Failure error={error} />}>
        <Suspense fallback={<Loading />}>
          <Switch>
            <Route path="/" component={HomePage} />
            <Route path="/r/:code" component={RoomPage} />
            <Route path="/learn/:game" component={LearnPage} />
            {Workbench && <Route path="/workbench" component={Workbench} />}
            <Route>
              <Notice title="There is no such page">
                Check the link, or start from the list of games.
              </Notice>
            </Route>
          </Switch>
        </Suspense>
      </Boundary>
      <NamePrompt />
      <Toasts />
    </>
  );
}
