import { useEffect, useState } from 'react';
import type { RoomConnection } from '../../../client/room-connection.ts';

/** A connection that lasts as long as the component. `connect` must keep its identity between renders. */
export function useConnection<Target>(
  connect: (target: Target) => RoomConnection,
  target: Target,
): RoomConnection | null {
  const [connection, setConnection] = useState<RoomConnection | null>(null);
  useEffect(() => {
    const opened = connect(target);
    setConnection(opened);
    return () => opened.close();
  }, [connect, target]);
  return connection;
}
