import { lazy, type ReactNode } from 'react';
import type { RoomConnection } from '../../client/room-connection.ts';
import { isRelayCode } from '../../protocol/relay-code.ts';
import { client } from '../api/client.ts';
import { Loading } from '../components/Notice.tsx';
import { useConnection } from '../room/context/connection.ts';
import { Room } from '../room/Room.tsx';
import { TvStage } from './TvStage.tsx';

const GuestRoom = lazy(() => import('../hosted/GuestRoom.tsx'));

/** A room's display, at `/tv/CODE`. It connects as nobody, so it is never sent a secret, whoever is signed in. */
export default function TvPage({ params }: { params: { code: string } }): ReactNode {
  const code = params.code.toUpperCase();
  const Tv = isRelayCode(code) ? GuestRoom : ServerTv;
  return (
    <Tv code={code}>
      <TvStage />
    </Tv>
  );
}

const connectAsDisplay = (code: string): RoomConnection => client.connect(code, { display: true });

function ServerTv({ code, children }: { code: string; children: ReactNode }): ReactNode {
  const connection = useConnection(connectAsDisplay, code);
  return connection ? <Room connection={connection}>{children}</Room> : <Loading />;
}
