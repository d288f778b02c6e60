import type { ReactNode } from 'react';
import { t } from '../../i18n/translate.ts';
import { useGames } from '../api/games.ts';
import { Loading, Notice, RetryButton } from '../components/Notice.tsx';
import { Page } from '../components/Page.tsx';
import { useLobby } from '../matchmaking/lobby-socket.ts';
import { Queues } from '../matchmaking/Queues.tsx';
import { MyTables, useMyTables } from '../my-games/MyTables.tsx';
import { LobbyChat } from './LobbyChat.tsx';
import { OpenTables, RunningTables } from './PublicTables.tsx';
import './lobby.css';

export default function LobbyPage(): ReactNode {
  const games = useGames();
  const myTables = useMyTables();
  const { lobby, problem } = useLobby();
  if (!lobby && problem)
    return (
      <Notice title={t('lobby.unreachable')} action={<RetryButton />}>
        {problem}
      </Notice>
    );
  if (!games || !lobby) return <Loading>{t('lobby.loading')}</Loading>;
  return (
    <Page title={t('nav.lobby')}>
      <h1 className="th-unseen">{t('nav.lobby')}</h1>
      {problem && (
        <p className="problem" role="status">
          {problem}
        </p>
      )}
      {myTables && <MyTables games={games} lists={myTables} />}
      <Queues games={games} queues={lobby.queues} ticket={lobby.ticket} />
      <div className="lobby-columns">
        <div>
          <OpenTables games={games} first={lobby.open} />
          <RunningTables games={games} first={lobby.playing} />
        </div>
        <LobbyChat chat={lobby.chat} />
      </div>
    </Page>
  );
}
