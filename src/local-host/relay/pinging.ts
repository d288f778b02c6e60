import type { Transport } from '../../client/transport.ts';

const PING_MS = 1_000;

/** Asks a room for its time every second, so that the clocks on its host's screen stop whenever the room's do. */
export function pinging(transport: Transport): Transport {
  return (listener) => {
    const line = transport(listener);
    const pings = setInterval(() => line.send({ type: 'ping' }), PING_MS);
    return {
      send: (message) => line.send(message),
      close() {
        clearInterval(pings);
        line.close();
      },
    };
  };
}
