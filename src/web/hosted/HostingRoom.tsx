import { type ReactNode, useEffect, useState } from 'react';
import { RoomConnection } from '../../client/room-connection.ts';
import { Button } from '../../kit/index.ts';
import { pinging } from '../../local-host/relay/pinging.ts';
import type { StoredRoom } from '../../local-host/store/indexed-db-store.ts';
import { storageIfAllowed } from '../api/session.ts';
import { Loading, Notice } from '../components/Notice.tsx';
import { SignInLink } from '../components/SignInLink.tsx';
import { useAwakeScreen } from '../lib/awake.ts';
import { device } from '../offline/this-device.ts';
import { Room } from '../room/Room.tsx';
import { ShutOut } from '../room/RoomClosed.tsx';
import { host, useReach } from './hosting.ts';

/** The hosting player's own page. They play straight on the device, and the others through the relay. */
export function HostingRoom({ room }: { room: StoredRoom }): ReactNode {
  const reach = useReach(room.code);
  useEffect(() => host(room.code), [room.code]);
  if (reach?.state !== 'refused') return <OwnSeat room={room} cutOff={reach?.state === 'lost'} />;
  const { problem } = reach;
  if (problem.code === 'hostedElsewhere') {
    const takeBack = (
      <Button tone="primary" onClick={() => host(room.code)}>
        Host in this tab
      </Button>
    );
    return (
      <Notice title="Another tab hosts this room" action={takeBack}>
        The game goes on there. If you have closed that tab, host here again.
      </Notice>
    );
  }
  if (problem.code !== 'notHost' && problem.code !== 'unknownCaller') return <ShutOut problem={problem} />;
  return (
    <Notice title="Sign in to host this room" action={<SignInLink className="th-button is-primary" />}>
      The game is safe on this device, but only <bdi>{room.people[0].name}</bdi>, who opened it, can host it.
    </Notice>
  );
}

function OwnSeat({ room, cutOff }: { room: StoredRoom; cutOff: boolean }): ReactNode {
  const [connection, setConnection] = useState<RoomConnection | null>(null);
  useAwakeScreen();
  useEffect(() => {
    const opened = new RoomConnection(pinging(device.transport(room.code, room.people[0])), {
      keeper: storageIfAllowed(),
    });
    setConnection(opened);
    return () => opened.close();
  }, [room]);
  if (!connection) return <Loading />;
  return (
    <>
      <Room connection={connection} />
      {cutOff && (
        <p className="banner is-reconnecting is-cut-off" role="status">
          <b>Reconnecting…</b> Your guests cannot reach you just now. The game is safe on this device.
        </p>
      )}
    </>
  );
}
