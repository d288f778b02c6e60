import { lazy, type ReactNode } from 'react';
import { isRelayCode } from '../../protocol/relay-code.ts';
import { Loading } from '../site/Notice.tsx';
import { connectTo, useMe } from '../site/session.ts';
import { useConnection } from './connection.ts';
import { Room } from './Room.tsx';

const HostedRoom = lazy(() => import('../device/hosted/HostedRoom.tsx'));

/** A room on the server or in a player's browser, at `/r/CODE`. */
export default function RoomPage({ params }: { params: { code: string } }): ReactNode {
  const me = useMe();
  const code = params.code.toUpperCase();
  const Kind = isRelayCode(code) ? HostedRoom : ServerRoom;
  // A socket is known by the cookie that it opened with, so a new name needs a new one.
  return me === undefined ? <Loading /> : <Kind key={`${code} ${me?.id}`} code={code} />;
}

function ServerRoom({ code }: { code: string }): ReactNode {
  const connection = useConnection(connectTo, code);
  return connection ? <Room connection={connection} /> : <Loading />;
}
