import { type ReactNode, useEffect, useState, useSyncExternalStore } from 'react';
import { RoomConnection } from '../../../client/room-connection.ts';
import { socketTransport } from '../../../client/socket-transport.ts';
import { Refused } from '../../../engine/refused.ts';
import type { ToGuest } from '../../../protocol/relay.ts';
import { Room } from '../../room/Room.tsx';
import { Boundary } from '../../site/Boundary.tsx';
import { loadGameRules } from '../../site/games.ts';
import { Loading, Notice } from '../../site/Notice.tsx';
import { storageIfAllowed } from '../../site/session.ts';
import { messageOf } from '../../site/Toasts.tsx';
import { guestTransport } from './guest-transport.ts';
import type { ViewSchemaOf } from './inspector.ts';

const viewSchemaOf: ViewSchemaOf = (id) =>
  loadGameRules(id).then(
    (game) => game.schemas.view,
    (error: unknown) => Promise.reject(new Refused('noSuchGame', messageOf(error))),
  );

interface GuestRoomProps {
  code: string;
  /** A TV's stage. The page then connects as nobody. */
  children?: ReactNode;
}

/** A room in somebody else's browser, reached through the relay. */
export default function GuestRoom({ code, children }: GuestRoomProps): ReactNode {
  const display = children !== undefined;
  const [connection, setConnection] = useState<RoomConnection | null>(null);
  useEffect(() => {
    const relay = socketTransport<ToGuest>(`${location.origin.replace(/^http/, 'ws')}/api/relays/${code}/socket`);
    const opened = new RoomConnection(guestTransport(relay, { code, display, viewSchemaOf }), {
      keeper: storageIfAllowed(),
    });
    setConnection(opened);
    return () => opened.close();
  }, [code, display]);
  return connection ? <Fenced connection={connection}>{children}</Fenced> : <Loading />;
}

/** Events and choices have no schema, so a board may still throw on them. It gets another try with each message. */
function Fenced({ connection, children }: { connection: RoomConnection; children?: ReactNode }): ReactNode {
  const state = useSyncExternalStore(connection.subscribe, () => connection.state);
  if (!state.scene && state.problem?.code === 'hostAway')
    return <Notice title="Waiting for the host…">{state.problem.message}</Notice>;
  const fallback = (): ReactNode => (
    <Notice title="This table cannot be drawn">
      The hosting player’s device sent something that makes no sense. Nothing else on the site is affected.
    </Notice>
  );
  return (
    <Boundary retryOn={state} fallback={fallback}>
      <Room connection={connection}>{children}</Room>
    </Boundary>
  );
}
