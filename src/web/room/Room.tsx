import { type ReactNode, useState, useSyncExternalStore } from 'react';
import type { Scene } from '../../protocol/scene.ts';
import { ShutOut } from '../account/ShutOut.tsx';
import { DamagedTable } from '../hall/DamagedTables.tsx';
import { loadGameUi, useGames } from '../site/games.ts';
import { useLoaded } from '../site/loading.ts';
import { Loading, Notice } from '../site/Notice.tsx';
import { attempt } from '../site/Toasts.tsx';
import { LiveTable } from '../table/LiveTable.tsx';
import { useChatBox } from './chat-box.ts';
import { RoomContext, type RoomInfo } from './context.ts';
import { Gathering } from './Gathering.tsx';
import { Invitation } from './Invitation.tsx';
import { NoPosition } from './NoPosition.tsx';
import { useSeatOnArrival } from './taking-a-seat.ts';

interface RoomProps extends Pick<RoomInfo, 'connection' | 'shared'> {
  /** Shown in place of the usual pages. */
  children?: ReactNode;
}

/** All of a room, from the invitation to the rematch, over a connection to any kind of host. */
export function Room({ connection, shared, children }: RoomProps): ReactNode {
  const state = useSyncExternalStore(connection.subscribe, () => connection.state);
  const { scene, link, problem } = state;
  const games = useGames();
  const chatBox = useChatBox(state);
  useSeatOnArrival(connection, scene);

  if (problem?.code === 'setAside' && !scene) return <DamagedTable message={problem.message} />;
  if (link === 'closed' && problem) return <ShutOut problem={problem} />;
  if (!scene || !games) return <Loading>{problem?.message ?? 'Finding the room…'}</Loading>;
  const game = games.find(({ id }) => id === scene.table.game);
  if (!game) return <Notice title="This game is not here">The site no longer has the game on this table.</Notice>;

  const room: RoomInfo = {
    ...{ connection, state, scene, game, games, chatBox, shared },
    isOwner: scene.you?.id === scene.room.owner,
    send: (command) => attempt(connection.send(command)),
  };
  return <RoomContext value={room}>{children ?? <Stage scene={scene} viewer={shared?.viewer} />}</RoomContext>;
}

function Stage({ scene: { table, play, you }, viewer }: { scene: Scene; viewer?: string }): ReactNode {
  // Fetched while people gather, so that the board is there the moment play begins.
  const ui = useLoaded(loadGameUi, table.game);
  const [watching, setWatching] = useState(false);
  if (play) return ui ? <LiveTable key={`${table.id} ${viewer}`} ui={ui} play={play} /> : <Loading />;
  if (table.status !== 'open') return <NoPosition />;
  return you || watching ? <Gathering /> : <Invitation onWatch={() => setWatching(true)} />;
}
