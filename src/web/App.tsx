import { lazy, type ReactNode, Suspense } from 'react';
import { Route, Switch, useLocation } from 'wouter';
import { useAppearance } from '../kit/theme/settings.ts';
import { UnsentNotes } from './evening/NotesUnsent.tsx';
import { WhileQueued } from './hall/HallLinks.tsx';
import { HomePage } from './home/HomePage.tsx';
import { DropTarget } from './replay/DropTarget.tsx';
import { Boundary } from './site/Boundary.tsx';
import { tolerateBrowserTranslation } from './site/browser-translation.ts';
import { ignoreKeysDuringComposition } from './site/ime.ts';
import { NamePrompt } from './site/NameForm.tsx';
import { Failure, Loading, Notice } from './site/Notice.tsx';
import { useKnownStanding } from './site/session.ts';
import { Toasts } from './site/Toasts.tsx';

// Every page but the first is fetched when it is opened, which keeps the first small.
const RoomPage = lazy(() => import('./room/RoomPage.tsx'));
const TvPage = lazy(() => import('./tv/TvPage.tsx'));
const DevicePage = lazy(() => import('./device/DevicePage.tsx'));
const DeviceRoomPage = lazy(() => import('./device/DeviceRoomPage.tsx'));
const LearnPage = lazy(() => import('./learn/LearnPage.tsx'));
const EntrancePage = lazy(() => import('./account/EntrancePage.tsx'));
const AccountPage = lazy(() => import('./account/AccountPage.tsx'));
const BannedPage = lazy(() => import('./account/BannedPage.tsx'));
const AdminPage = lazy(() => import('./admin/AdminPage.tsx'));
const LobbyPage = lazy(() => import('./hall/LobbyPage.tsx'));
const BoardPage = lazy(() => import('./hall/BoardPage.tsx'));
const ProfilePage = lazy(() => import('./hall/ProfilePage.tsx'));
const OpenPage = lazy(() => import('./replay/OpenPage.tsx'));
const ReplayPage = lazy(() => import('./replay/ReplayPage.tsx'));
const Workbench = import.meta.env.DEV ? lazy(() => import('./workbench/Workbench.tsx')) : null;

tolerateBrowserTranslation();
ignoreKeysDuringComposition();

export function App(): ReactNode {
  const [path] = useLocation();
  const ban = useKnownStanding()?.ban;
  useAppearance();
  return (
    <>
      <Boundary retryOn={ban ?? path} fallback={(error) => <Failure error={error} />}>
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
      </Boundary>
      <NamePrompt />
      <WhileQueued />
      <UnsentNotes />
      <DropTarget />
      <Toasts />
    </>
  );
}
