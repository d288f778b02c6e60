import { type ReactNode, useState, useSyncExternalStore } from 'react';
import { Refused } from '../../engine/refused.ts';
import { t } from '../../i18n/translate.ts';
import type { Scene } from '../../protocol/scene.ts';
import { useGames, useGameUi } from '../api/games.ts';
import { useRememberedAvatar } from '../avatars/remembered-avatar.ts';
import { Loading, Notice } from '../components/Notice.tsx';
import { attempt } from '../components/Toasts.tsx';
import { DamagedTable } from '../my-games/DamagedTables.tsx';
import { useSeenResult } from '../my-games/seen-results.ts';
import { RoomContext, type RoomInfo } from './context/context.ts';
import { useSeatOnArrival } from './context/seat-request.ts';
import { useUnreadChat } from './context/unread-chat.ts';
import { NoPosition } from './NoPosition.tsx';
import { LiveTable } from './play/LiveTable.tsx';
import { RoomClosed } from './RoomClosed.tsx';
import { Invitation } from './setup/Invitation.tsx';
import { SetupPage } from './setup/SetupPage.tsx';

interface RoomProps extends Pick<RoomInfo, 'connection' | 'shared'> {
  /** Shown in place of the usual pages. */
  children?: ReactNode;
}

/** All of a room, from the invitation to the rematch, over a connection to any kind of host. */
export function Room({ connection, shared, children }: RoomProps): ReactNode {
  const state = useSyncExternalStore(connection.subscribe, () => connection.state);
  const { scene, link, problem } = state;
  const games = useGames();
  const unreadChat = useUnreadChat(state);
  useSeatOnArrival(connection, scene);
  useRememberedAvatar(connection, scene);

  const reason = problem && Refused.from(problem).message;
  if (reason && problem.code === 'setAside' && !scene) return <DamagedTable message={reason} />;
  if (link === 'closed' && problem) return <RoomClosed problem={problem} />;
  if (!scene || !games) return <Loading>{reason ?? t('table.findingRoom')}</Loading>;
  const game = games.find(({ id }) => id === scene.table.game);
  if (!game) return <Notice title={t('table.gameMissing')}>{t('table.gameMissingText')}</Notice>;

  const room: RoomInfo = {
    connection,
    state,
    scene,
    game,
    games,
    unreadChat,
    shared,
    isOwner: scene.you?.id === scene.room.owner,
    send: (command) => attempt(connection.send(command)),
  };
  return <RoomContext value={room}>{children ?? <Stage scene={scene} viewer={shared?.viewer} />}</RoomContext>;
}

function Stage({ scene, viewer }: { scene: Scene; viewer?: string }): ReactNode {
  const { table, play, you } = scene;
  useSeenResult(scene);
  // Fetched while people gather, so that the board is there the moment play begins.
  const ui = useGameUi(table.game);
  const [watching, setWatching] = useState(false);
  if (play) return ui ? <LiveTable key={`${table.id} ${viewer}`} ui={ui} play={play} /> : <Loading />;
  if (table.status !== 'open') return <NoPosition />;
  return you || watching ? <SetupPage /> : <Invitation onWatch={() => setWatching(true)} />;
}
