import type { ReactNode } from 'react';
import { MyTables } from '../home/MyTables.tsx';
import { useGames } from '../site/games.ts';
import { Loading, Notice } from '../site/Notice.tsx';
import { Page } from '../site/Page.tsx';
import { LobbyChat } from './LobbyChat.tsx';
import { useLobby } from './live-lobby.ts';
import { OpenTables, RunningTables } from './PublicTables.tsx';
import { Queues } from './Queues.tsx';
import './lobby.css';

export default function LobbyPage(): ReactNode {
  const games = useGames();
  const { lobby, trouble } = useLobby();
  if (!lobby && trouble) return <Notice title="The lobby is out of reach">{trouble}</Notice>;
  if (!games || !lobby) return <Loading>Opening the lobby…</Loading>;
  return (
    <Page title="Lobby">
      <h1 className="th-unseen">Lobby</h1>
      {trouble && (
        <p className="problem" role="status">
          {trouble}
        </p>
      )}
      <MyTables games={games} />
      <Queues games={games} queues={lobby.queues} ticket={lobby.ticket} />
      <div className="lobby-floor">
        <div>
          <OpenTables games={games} first={lobby.open} />
          <RunningTables games={games} first={lobby.playing} />
        </div>
        <LobbyChat chat={lobby.chat} />
      </div>
    </Page>
  );
}
