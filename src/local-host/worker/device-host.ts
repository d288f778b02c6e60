import { Refused } from '../../engine/refused.ts';
import type { Problem } from '../../protocol/commands.ts';
import { relayCodeOf } from '../../protocol/relay-code.ts';
import type { Person } from '../../protocol/scene.ts';
import { StorageFailed } from '../../room/log/guarded-store.ts';
import { Session } from '../../room/session.ts';
import { type RelayConnector, type RelayGuest, RelayLink, type Served } from '../relay/relay-link.ts';
import { summaryOf } from '../store/summary.ts';
import { type HostDependencies, OpenRooms } from './open-rooms.ts';
import type { FromWorker, ToWorker, WorkerRpc } from './rpc.ts';

/** The worker's side: it serves this device's rooms to its page, and to guests who come through the relay. */
export class DeviceHost {
  private readonly rooms: OpenRooms;
  /** The page's lines and uplinks. */
  private readonly served = new Map<number, Served>();
  private readonly outbox: FromWorker[] = [];

  private readonly errands: WorkerRpc = {
    open: (hosting, owner, opening) => this.rooms.open(hosting, owner, opening),
    delete: (code) => this.rooms.delete(code),
    hold: async (code, held) => {
      const open = await this.rooms.peek(code);
      open?.clock.hold(held);
      if (!held) (await open?.host.peek(code))?.wake();
    },
  };

  constructor(
    shelfName: string,
    private readonly workshop: HostDependencies & { dial: RelayConnector },
    private readonly post: (batch: FromWorker[]) => void,
  ) {
    this.rooms = new OpenRooms(shelfName, workshop);
  }

  receive(asked: ToWorker): void {
    const { id } = asked;
    if (asked.type === 'connect') this.connect(id, asked.code, asked.person);
    else if (asked.type === 'uplink') this.uplink(id, asked.code);
    else if (asked.type === 'message') this.served.get(id)?.receive?.(asked.message);
    else if (asked.type === 'disconnect') this.disconnect(id);
    else {
      const errand = this.errands[asked.name] as (...details: unknown[]) => Promise<unknown>;
      errand(...asked.details).then(
        (value) => this.send({ type: 'answer', id, value }),
        (error: unknown) => this.send({ type: 'answer', id, problem: this.problemOf(error) }),
      );
    }
  }

  /** What ending the worker does. */
  close(): void {
    for (const id of this.served.keys()) this.disconnect(id);
    this.rooms.close();
  }

  private connect(id: number, code: string, person: Person | null): void {
    const hangUp = (): void => {
      this.disconnect(id);
      this.send({ type: 'disconnected', id });
    };
    this.served.set(
      id,
      this.serve(code, { person, hangUp, send: (message) => this.send({ type: 'message', id, message }) }),
    );
  }

  private uplink(id: number, code: string): void {
    const stay = this.rooms.enter(code, () => this.disconnect(id));
    const uplink = new RelayLink(
      this.workshop.dial(relayCodeOf(code)),
      (guest) => this.serve(code, guest),
      (reach) => {
        this.send({ type: 'reach', id, reach });
        // No guest's clock should run out for want of the host's network.
        stay.room.then(({ clock }) => clock.cutOff(reach.state !== 'open')).catch(() => undefined);
      },
    );
    const unwatch = this.rooms.watch(code, (room) => uplink.describe(summaryOf(room)));
    const close = (): void => {
      unwatch();
      uplink.close();
      stay.leave();
    };
    this.served.set(id, { close });
  }

  private serve(code: string, { person, send, hangUp }: RelayGuest): Served {
    const dismiss = (error: unknown): void => {
      send({ type: 'closed', problem: this.problemOf(error), retry: false });
      hangUp();
    };
    const stay = this.rooms.enter(code, dismiss);
    const session = stay.room.then(
      ({ host }) => new Session(host, code, { identify: async () => person, send, close: hangUp }),
      dismiss,
    );
    return {
      receive: (message) => void session.then((entered) => entered?.receive(message)),
      close() {
        void session.then((entered) => entered?.close());
        stay.leave();
      },
    };
  }

  private disconnect(id: number): void {
    this.served.get(id)?.close();
    this.served.delete(id);
  }

  private send(said: FromWorker): void {
    if (this.outbox.push(said) === 1) queueMicrotask(() => this.post(this.outbox.splice(0)));
  }

  private problemOf(error: unknown): Problem {
    if (!(error instanceof Refused)) this.workshop.report(error, {});
    return (error instanceof Refused ? error : new StorageFailed()).toProblem();
  }
}
