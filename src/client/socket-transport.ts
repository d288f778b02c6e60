import ReconnectingWebSocket from 'partysocket/ws';
import type { ClientMessage } from '../protocol/messages.ts';
import { unpackUpdate } from '../protocol/packed-update.ts';
import type { Transport } from './transport.ts';

export type SocketClass = new (url: string) => unknown;

const SILENCE_MS = 7_500;
const PONG_WITHIN_MS = 6_000;

export function socketTransport<Incoming, Outgoing = ClientMessage>(
  url: string,
  WebSocket?: SocketClass,
): Transport<Incoming, Outgoing> {
  return (listener) => {
    const socket = new ReconnectingWebSocket(url, [], {
      WebSocket,
      minReconnectionDelay: 200 + Math.random() * 300,
      maxReconnectionDelay: 3_000,
      maxEnqueuedMessages: 0,
    });
    let overdue: ReturnType<typeof setTimeout> | undefined;
    const clearTimer = (): void => {
      clearTimeout(overdue);
      overdue = undefined;
    };

    // A locked phone or a changed network leaves a socket that looks open and is dead.
    const probe = (): void => {
      if (socket.readyState !== socket.OPEN || overdue) return;
      socket.send('{"type":"ping"}');
      overdue = setTimeout(() => socket.reconnect(), PONG_WITHIN_MS);
    };
    let heard = false;
    const pings = setInterval(() => {
      if (!heard) probe();
      heard = false;
    }, SILENCE_MS);
    globalThis.document?.addEventListener('visibilitychange', probe);
    globalThis.addEventListener?.('online', probe);

    let updates = 0;
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => listener.opened();
    socket.onclose = () => {
      clearTimer();
      listener.lost();
    };
    socket.onmessage = (event) => {
      heard = true;
      clearTimer();
      const message = typeof event.data === 'string' ? JSON.parse(event.data) : unpackUpdate(event.data, updates + 1);
      if (message.type === 'scene' || message.type === 'update') updates = message.n ?? 0;
      listener.received(message);
    };

    return {
      send(message) {
        if (socket.readyState === socket.OPEN) socket.send(JSON.stringify(message));
      },
      close() {
        clearTimer();
        clearInterval(pings);
        globalThis.document?.removeEventListener('visibilitychange', probe);
        globalThis.removeEventListener?.('online', probe);
        socket.close();
      },
    };
  };
}
