import { lazy, type ReactNode } from 'react';
import { isRelayCode } from '../protocol/relay-code.ts';
import { connectTo } from './api/rooms.ts';
import { useMe } from './api/session.ts';
import { Loading } from './components/Notice.tsx';
import { useConnection } from './room/context/connection.ts';
import { Room } from './room/Room.tsx';

const HostedRoom = lazy(() => import('./hosted/HostedRoom.tsx'));

/** A room on the server or in a player's browser, at `/r/CODE`. */
export default function RoomPage({ params }: { params: { code: string } }): ReactNode {
  const me = useMe();
  const code = params.code.toUpperCase();
  const Kind = isRelayCode(code) ? HostedRoom : ServerRoom;
  // A socket is authenticated by the cookie that it opened with, so another user needs a new socket.
  return me === undefined ? <Loading /> : <Kind key={`${code} ${me?.id}`} code={code} />;
}

function ServerRoom({ code }: { code: string }): ReactNode {
  const connection = useConnection(connectTo, code);
  return connection ? <Room connection={connection} /> : <Loading />;
}
