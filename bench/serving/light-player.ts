import { WebSocket } from 'ws';
import { RoomConnection } from '../../src/client/room-connection.ts';
import { socketTransport } from '../../src/client/socket-transport.ts';
import { isRecord } from '../../src/engine/json.ts';
import type { HostMessage } from '../../src/protocol/messages.ts';

function dropBoardAndLog(message: HostMessage): HostMessage {
  if (message.type === 'scene') {
    const { play } = message.scene;
    return { ...message, events: [], scene: { ...message.scene, play: play && { ...play, view: null } } };
  }
  if (message.type !== 'update') return message;
  const play = isRecord(message.patch) && message.patch.play;
  if (isRecord(play)) delete play.view;
  return { ...message, events: undefined, chat: undefined };
}

/**
 * Reads all that a page is sent, and keeps only what it needs to choose a move. One process that kept 8,000 boards and
 * logs would stop for its own garbage, and those pauses would be counted against the server.
 */
export function lightPlayer(port: number, room: string, token?: string): RoomConnection {
  const transport = socketTransport(`ws://127.0.0.1:${port}/api/rooms/${room}/socket`, WebSocket);
  return new RoomConnection(
    (listener) => transport({ ...listener, received: (message) => listener.received(dropBoardAndLog(message)) }),
    { token },
  );
}
