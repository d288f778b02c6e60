import { type ReactNode, useEffect, useState } from 'react';
import type { RoomConnection } from '../../client/index.ts';
import { Loading } from '../site/Notice.tsx';
import { connectTo, useMe } from '../site/session.ts';
import { Room } from './Room.tsx';

/** A room on the server, at `/r/CODE`. */
export default function RoomPage({ params }: { params: { code: string } }): ReactNode {
  const me = useMe();
  const code = params.code.toUpperCase();
  // A socket is known by the cookie that it opened with, so a new name needs a new one.
  return me === undefined ? <Loading /> : <ServerRoom key={`${code} ${me?.id}`} code={code} />;
}

function ServerRoom({ code }: { code: string }): ReactNode {
  const [connection, setConnection] = useState<RoomConnection | null>(null);
  useEffect(() => {
    const opened = connectTo(code);
    setConnection(opened);
    return () => opened.close();
  }, [code]);
  return connection ? <Room connection={connection} /> : <Loading />;
}
