import { lazy, type ReactNode, useEffect, useState } from 'react';
import type { RoomConnection } from '../../client/index.ts';
import { isRelayCode } from '../../protocol/relay-code.ts';
import { Room } from '../room/Room.tsx';
import { Loading } from '../site/Notice.tsx';
import { client } from '../site/session.ts';
import { TvStage } from './TvStage.tsx';

const GuestRoom = lazy(() => import('../device/hosted/GuestRoom.tsx'));

/** A room's display, at `/tv/CODE`. It connects as nobody, so it is never sent a secret, whoever is signed in. */
export default function TvPage({ params }: { params: { code: string } }): ReactNode {
  const code = params.code.toUpperCase();
  if (!isRelayCode(code)) return <ServerTv code={code} />;
  return (
    <GuestRoom code={code}>
      <TvStage />
    </GuestRoom>
  );
}

function ServerTv({ code }: { code: string }): ReactNode {
  const [connection, setConnection] = useState<RoomConnection | null>(null);
  useEffect(() => {
    const opened = client.connect(code, { display: true });
    setConnection(opened);
    return () => opened.close();
  }, [code]);
  return connection ? (
    <Room connection={connection}>
      <TvStage />
    </Room>
  ) : (
    <Loading />
  );
}
