import { type ReactNode, useEffect, useState } from 'react';
import type { RoomConnection } from '../../client/index.ts';
import { Room } from '../room/Room.tsx';
import { Loading } from '../site/Notice.tsx';
import { client } from '../site/session.ts';
import { TvStage } from './TvStage.tsx';

/** A room's display, at `/tv/CODE`. It connects as nobody, so it is never sent a secret, whoever is signed in. */
export default function TvPage({ params: { code } }: { params: { code: string } }): ReactNode {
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
