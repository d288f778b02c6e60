import { type ReactNode, useEffect, useState } from 'react';
import { RoomConnection } from '../../../client/room-connection.ts';
import { Button } from '../../../kit/index.ts';
import type { Problem } from '../../../protocol/commands.ts';
import { ShutOut } from '../../account/ShutOut.tsx';
import { SignInLink } from '../../account/SignInLink.tsx';
import { Room } from '../../room/Room.tsx';
import { useAwakeScreen } from '../../site/awake.ts';
import { Loading, Notice } from '../../site/Notice.tsx';
import { storageIfAllowed } from '../../site/session.ts';
import type { ShelvedRoom } from '../shelf.ts';
import { device } from '../this-device.ts';

/** The hosting player's own page. They play straight on the device, and the others through the relay. */
export function HostingRoom({ room }: { room: ShelvedRoom }): ReactNode {
  const [problem, setProblem] = useState<Problem | null>(null);
  if (!problem) return <Hosting room={room} onRefused={setProblem} />;
  if (problem.code === 'hostedElsewhere') {
    const takeBack = (
      <Button tone="primary" onClick={() => setProblem(null)}>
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

function Hosting({ room, onRefused }: { room: ShelvedRoom; onRefused(problem: Problem): void }): ReactNode {
  const [connection, setConnection] = useState<RoomConnection | null>(null);
  const [lost, setLost] = useState(false);
  useAwakeScreen();
  useEffect(() => {
    const opened = new RoomConnection(device.transport(room.code, room.people[0]), { keeper: storageIfAllowed() });
    setConnection(opened);
    const stop = device.uplink(room.code, (reach) => {
      if (reach.state === 'refused') onRefused(reach.problem);
      else setLost(reach.state === 'lost');
    });
    return () => {
      stop();
      opened.close();
    };
  }, [room, onRefused]);
  if (!connection) return <Loading />;
  return (
    <>
      <Room connection={connection} />
      {lost && (
        <p className="banner is-reconnecting is-cut-off" role="status">
          <b>Reconnecting…</b> Your guests cannot reach you just now. The game is safe on this device.
        </p>
      )}
    </>
  );
}
