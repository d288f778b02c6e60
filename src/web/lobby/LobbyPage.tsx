import type { ReactNode } from 'react';
import { useGames } from '../api/games.ts';
import { Loading, Notice } from '../components/Notice.tsx';
import { Page } from '../components/Page.tsx';
import { useLobby } from '../matchmaking/lobby-socket.ts';
import { Queues } from '../matchmaking/Queues.tsx';
import { MyTables } from '../my-games/MyTables.tsx';
import { LobbyChat } from './LobbyChat.tsx';
import { OpenTables, RunningTables } from './PublicTables.tsx';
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
