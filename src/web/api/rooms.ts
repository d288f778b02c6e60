import type { RoomConnection } from '../../client/room-connection.ts';
import { storageIfAllowed } from '../lib/storage.ts';
import { client } from './client.ts';

export function connectTo(code: string): RoomConnection {
  return client.connect(code, { keeper: storageIfAllowed() });
}

/** Over a live connection, so that this page's random value goes into the seed. It closes the connection. */
export async function startWithBots(connection: RoomConnection, bots: number, bot = 'normal'): Promise<void> {
  try {
    await Promise.all(Array.from({ length: bots }, () => connection.send({ type: 'seatBot', bot })));
    await connection.send({ type: 'start' });
  } finally {
    connection.close();
  }
}
