import { lazy, type ReactNode, Suspense } from 'react';
import { Route, Switch, useLocation } from 'wouter';
import { useAppearance } from '../kit/theme/settings.ts';
import { useCachedUser } from './api/session.ts';
import { ErrorBoundary } from './components/ErrorBoundary.tsx';
import { NamePrompt } from './components/NameForm.tsx';
import { WhileQueued } from './components/NavLinks.tsx';
import { Failure, Loading, Notice } from './components/Notice.tsx';
import { Toasts } from './components/Toasts.tsx';
import { HomePage } from './home/HomePage.tsx';
import { tolerateBrowserTranslation } from './lib/browser-translation.ts';
import { ignoreKeysDuringComposition } from './lib/ime.ts';
import { UnsentNotes } from './notes/NotesUnsent.tsx';
import { DropTarget } from './replay/DropTarget.tsx';

// Every page but the first is fetched when it is opened, which keeps the first small.
const RoomPage = lazy(() => import('./RoomPage.tsx'));
const TvPage = lazy(() => import('./tv/TvPage.tsx'));
const DevicePage = lazy(() => import('./offline/DevicePage.tsx'));
const DeviceRoomPage = lazy(() => import('./hot-seat/DeviceRoomPage.tsx'));
const LearnPage = lazy(() => import('./learn/LearnPage.tsx'));
const EntrancePage = lazy(() => import('./sign-in/SignInPage.tsx'));
const AccountPage = lazy(() => import('./account/AccountPage.tsx'));
const BannedPage = lazy(() => import('./moderation/BannedPage.tsx'));
const AdminPage = lazy(() => import('./admin/AdminPage.tsx'));
const LobbyPage = lazy(() => import('./lobby/LobbyPage.tsx'));
const BoardPage = lazy(() => import('./leaderboards/LeaderboardPage.tsx'));
const ProfilePage = lazy(() => import('./profile/ProfilePage.tsx'));
const OpenPage = lazy(() => import('./replay/OpenPage.tsx'));
const ReplayPage = lazy(() => import('./replay/ReplayPage.tsx'));
const Workbench = import.meta.env.DEV ? lazy(() => import('./workbench/Workbench.tsx')) : null;

tolerateBrowserTranslation();
ignoreKeysDuringComposition();

export function App(): ReactNode {
  const [path] = useLocation();
  const ban = useCachedUser()?.ban;
  useAppearance();
  return (
    <>
      <ErrorBoundary retryOn={ban ?? path} fallback={(error) => <Failure error={error} />}>
        <Suspense fallback={<Loading />}>
          <Switch>
            {ban && (
              <Route>
                <BannedPage reason={ban} />
              </Route>
            )}
            <Route path="/" component={HomePage} />
            <Route path="/r/:code" component={RoomPage} />
            <Route path="/tv/:code" component={TvPage} />
            <Route path="/device/:mode?" component={DevicePage} />
            <Route path="/d/:code" component={DeviceRoomPage} />
            <Route path="/learn/:game" component={LearnPage} />
            <Route path="/sign-in" component={EntrancePage} />
            <Route path="/register" component={EntrancePage} />
            <Route path="/account" component={AccountPage} />
            <Route path="/admin" component={AdminPage} />
            <Route path="/lobby" component={LobbyPage} />
            <Route path="/leaderboard/:game?" component={BoardPage} />
            <Route path="/scores/:game?" component={BoardPage} />
            <Route path="/players/:person" component={ProfilePage} />
            <Route path="/replay" component={OpenPage} />
            <Route path="/replay/file/:key/:line?" component={ReplayPage} />
            <Route path="/replay/:table" component={ReplayPage} />
            {Workbench && <Route path="/workbench" component={Workbench} />}
            <Route>
              <Notice title="There is no such page">Check the link, or start from the list of games.</Notice>
            </Route>
          </Switch>
        </Suspense>
      </ErrorBoundary>
      <NamePrompt />
      <WhileQueued />
      <UnsentNotes />
      <DropTarget />
      <Toasts />
    </>
  );
}
