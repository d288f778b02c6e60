import type { Transport } from '../../client/transport.ts';
import { Refused } from '../../engine/refused.ts';
import type { Problem } from '../../protocol/commands.ts';
import type { ToGuest } from '../../protocol/relay.ts';
import { isolated } from '../../web/lib/names.ts';
import { HostMessageValidator, type ViewSchemaOf } from './host-message-validator.ts';

const BAD_HOST: Problem = {
  code: 'badHost',
  message:
    'The hosting player’s device sent something that makes no sense, so this page has stopped listening to it. It may help if you both load the page again.',
};

export interface GuestOptions {
  code: string;
  viewSchemaOf: ViewSchemaOf;
  /** Connects as nobody, for a TV. */
  display?: boolean;
}

/** A way to a room that somebody else's browser hosts. `relay` is believed, and the host behind it is not. */
export function guestTransport(relay: Transport<ToGuest>, { code, viewSchemaOf, display }: GuestOptions): Transport {
  return (listener) => {
    const inspector = new HostMessageValidator(code, viewSchemaOf);

    const receive = async (message: ToGuest): Promise<void> => {
      if (message.type === 'hostHere') {
        inspector.begin(message);
        listener.lost();
        listener.opened();
      } else if (message.type === 'hostAway') {
        const name = isolated(message.host.name);
        const text = `${name}, who hosts this room, is away. Play goes on when their page is back.`;
        listener.received({ type: 'closed', problem: { code: 'hostAway', message: text }, retry: true });
        listener.lost();
      } else if (message.type === 'piece') {
        const whole = await inspector.take(message);
        if (whole) listener.received(whole);
      } else if (message.type !== 'pong') listener.received(message);
    };

    // Inspecting may have to wait for a game's code, and nothing may overtake it.
    let queue = Promise.resolve();
    const inTurn = (task: () => void | Promise<void>): void => {
      queue = queue.then(task).catch((error: unknown) => {
        const problem =
          error instanceof Refused && error.code !== BAD_HOST.code
            ? { code: error.code, message: error.message }
            : BAD_HOST;
        listener.received({ type: 'closed', problem, retry: false });
      });
    };

    const socket = relay({
      opened: () => socket.send({ type: 'hello', display }),
      received: (message) => inTurn(() => receive(message)),
      lost: () => inTurn(() => listener.lost()),
    });
    return { send: (message) => socket.send(inspector.forHost(message)), close: () => socket.close() };
  };
}
