import type { Transport } from '../../client/transport.ts';
import { Refused, refusal } from '../../engine/refused.ts';
import type { ToGuest } from '../../protocol/relay.ts';
import { HostMessageValidator, type ViewSchemaOf } from './host-message-validator.ts';

export interface GuestOptions {
  code: string;
  viewSchemaOf: ViewSchemaOf;
  /** Connects as nobody, for a TV. */
  display?: boolean;
}

/** Connects to a room that somebody else's browser hosts. The relay is trusted, and the host behind it is not. */
export function guestTransport(relay: Transport<ToGuest>, { code, viewSchemaOf, display }: GuestOptions): Transport {
  return (listener) => {
    const validator = new HostMessageValidator(code, viewSchemaOf);

    const receive = async (message: ToGuest): Promise<void> => {
      if (message.type === 'hostHere') {
        validator.begin(message);
        listener.lost();
        listener.opened();
      } else if (message.type === 'hostAway') {
        // The name is isolated here, since this refusal is also shown as plain text.
        const away = refusal(422, 'hostAway', { host: `\u2068${message.host.name}\u2069` });
        listener.received({ type: 'closed', problem: away.toProblem(), retry: true });
        listener.lost();
      } else if (message.type === 'piece') {
        const whole = await validator.take(message);
        if (whole) listener.received(whole);
      } else if (message.type !== 'pong') listener.received(message);
    };

    // Validating may have to wait for a game's code, and messages must stay in order.
    let queue = Promise.resolve();
    const inTurn = (task: () => void | Promise<void>): void => {
      queue = queue.then(task).catch((error: unknown) => {
        const reason = error instanceof Refused ? error : refusal(422, 'badHost');
        listener.received({ type: 'closed', problem: reason.toProblem(), retry: false });
      });
    };

    const socket = relay({
      opened: () => socket.send({ type: 'hello', display }),
      received: (message) => inTurn(() => receive(message)),
      lost: () => inTurn(() => listener.lost()),
    });
    return { send: (message) => socket.send(validator.forHost(message)), close: () => socket.close() };
  };
}
