import { lazy, type ReactNode, Suspense } from 'react';
import { Route, Switch, useLocation } from 'wouter';
import { t } from '../i18n/translate.ts';
import { useAppearance } from '../kit/theme/settings.ts';
import { useCurrentUser } from './api/session.ts';
import { ErrorBoundary } from './components/ErrorBoundary.tsx';
import { Failure, Loading, Notice } from './components/Notice.tsx';
import { Toasts } from './components/Toasts.tsx';
import { HomePage } from './home/HomePage.tsx';
import { tolerateBrowserTranslation } from './lib/browser-translation.ts';
import { ignoreKeysDuringComposition } from './lib/ime.ts';
import { WhileQueued } from './matchmaking/WhileQueued.tsx';
import { UnsentNotes } from './notes/UnsentNotes.tsx';
import { DropTarget } from './replay/DropTarget.tsx';
import { NamePrompt } from './sign-in/NameForm.tsx';

// Every page but the first is fetched when it is opened, which keeps the first small.
const RoomPage = lazy(() => import('./RoomPage.tsx'));
const TvPage = lazy(() => import('./tv/TvPage.tsx'));
const DevicePage = lazy(() => import('./offline/DevicePage.tsx'));
const DeviceRoomPage = lazy(() => import('./hot-seat/DeviceRoomPage.tsx'));
const LearnPage = lazy(() => import('./learn/LearnPage.tsx'));
const SignInPage = lazy(() => import('./sign-in/SignInPage.tsx'));
const AccountPage = lazy(() => import('./account/AccountPage.tsx'));
const BannedPage = lazy(() => import('./moderation/BannedPage.tsx'));
const AdminPage = lazy(() => import('./admin/AdminPage.tsx'));
const LobbyPage = lazy(() => import('./lobby/LobbyPage.tsx'));
const LeaderboardPage = lazy(() => import('./leaderboards/LeaderboardPage.tsx'));
const ProfilePage = lazy(() => import('./profile/ProfilePage.tsx'));
const OpenPage = lazy(() => import('./replay/OpenPage.tsx'));
const ReplayPage = lazy(() => import('./replay/ReplayPage.tsx'));
// Only `turnhall dev` puts this tag in the page, so an ordinary site has no workbench.
const hasWorkbench = import.meta.env.DEV || document.querySelector('meta[name="turnhall-dev"]') !== null;
const Workbench = hasWorkbench ? lazy(() => import('./workbench/Workbench.tsx')) : null;

tolerateBrowserTranslation();
ignoreKeysDuringComposition();

export function App(): ReactNode {
  const [path] = useLocation();
  const ban = useCurrentUser({ cachedOnly: true })?.ban;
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
            <Route path="/sign-in" component={SignInPage} />
            <Route path="/register" component={SignInPage} />
            <Route path="/account" component={AccountPage} />
            <Route path="/admin" component={AdminPage} />
            <Route path="/lobby" component={LobbyPage} />
            <Route path="/leaderboard/:game?" component={LeaderboardPage} />
            <Route path="/scores/:game?" component={LeaderboardPage} />
            <Route path="/players/:person" component={ProfilePage} />
            <Route path="/replay" component={OpenPage} />
            <Route path="/replay/file/:key/:line?" component={ReplayPage} />
            <Route path="/replay/:table" component={ReplayPage} />
            {Workbench && <Route path="/workbench" component={Workbench} />}
            <Route>
              <Notice title={t('site.noSuchPage')}>{t('site.checkLink')}</Notice>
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
