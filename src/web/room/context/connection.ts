import { useEffect, useState } from 'react';
import type { RoomConnection } from '../../../client/room-connection.ts';

/** A connection that lasts as long as the component. `connect` must keep its identity between renders. */
export function useConnection(connect: (code: string) => RoomConnection, code: string): RoomConnection | null {
  const [connection, setConnection] = useState<RoomConnection | null>(null);
  useEffect(() => {
    const opened = connect(code);
    setConnection(opened);
    return () => opened.close();
  }, [connect, code]);
  return connection;
}
