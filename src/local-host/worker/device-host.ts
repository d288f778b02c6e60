import { Refused } from '../../engine/refused.ts';
import type { Problem } from '../../protocol/commands.ts';
import { relayCodeOf } from '../../protocol/relay-code.ts';
import type { Person } from '../../protocol/scene.ts';
import { StorageFailed } from '../../room/log/guarded-store.ts';
import { Session } from '../../room/session.ts';
import { type HostedConnection, type RelayConnector, type RelayGuest, RelayLink } from '../relay/relay-link.ts';
import { summaryOf } from '../store/summary.ts';
import { type HostDependencies, OpenRooms } from './open-rooms.ts';
import type { FromWorker, ToWorker, WorkerRpc } from './rpc.ts';

/** The worker's side: it serves this device's rooms to its page, and to guests who come through the relay. */
export class DeviceHost {
  private readonly rooms: OpenRooms;
  /** The page's connections and uplinks. */
  private readonly connections = new Map<number, HostedConnection>();
  private readonly outbox: FromWorker[] = [];

  private readonly methods: WorkerRpc = {
    open: (hosting, owner, opening) => this.rooms.open(hosting, owner, opening),
    delete: (code) => this.rooms.delete(code),
    hold: async (code, held) => {
      const open = await this.rooms.peek(code);
      open?.clock.hold(held);
      if (!held) (await open?.host.peek(code))?.wake();
    },
  };

  constructor(
    databaseName: string,
    private readonly dependencies: HostDependencies & { connectRelay: RelayConnector },
    private readonly post: (batch: FromWorker[]) => void,
  ) {
    this.rooms = new OpenRooms(databaseName, dependencies);
  }

  receive(request: ToWorker): void {
    const { id } = request;
    if (request.type === 'connect') this.connect(id, request.code, request.person);
    else if (request.type === 'uplink') this.uplink(id, request.code);
    else if (request.type === 'message') this.connections.get(id)?.receive?.(request.message);
    else if (request.type === 'disconnect') this.disconnect(id);
    else {
      const call = this.methods[request.name] as (...args: unknown[]) => Promise<unknown>;
      call(...request.args).then(
        (value) => this.send({ type: 'answer', id, value }),
        (error: unknown) => this.send({ type: 'answer', id, problem: this.problemOf(error) }),
      );
    }
  }

  /** Has the effect of terminating the worker, for tests. */
  close(): void {
    for (const id of this.connections.keys()) this.disconnect(id);
    this.rooms.close();
  }

  private connect(id: number, code: string, person: Person | null): void {
    const hangUp = (): void => {
      this.disconnect(id);
      this.send({ type: 'disconnected', id });
    };
    this.connections.set(
      id,
      this.serve(code, { person, hangUp, send: (message) => this.send({ type: 'message', id, message }) }),
    );
  }

  private uplink(id: number, code: string): void {
    const lease = this.rooms.enter(code, () => this.disconnect(id));
    const uplink = new RelayLink(
      this.dependencies.connectRelay(relayCodeOf(code)),
      (guest) => this.serve(code, guest),
      (status) => {
        this.send({ type: 'status', id, status });
        // No guest's clock should run out because the host is offline.
        lease.room.then(({ clock }) => clock.cutOff(status.state !== 'open')).catch(() => undefined);
      },
    );
    const unwatch = this.rooms.watch(code, (room) => uplink.describe(summaryOf(room)));
    const close = (): void => {
      unwatch();
      uplink.close();
      lease.leave();
    };
    this.connections.set(id, { close });
  }

  private serve(code: string, { person, send, hangUp }: RelayGuest): HostedConnection {
    const dismiss = (error: unknown): void => {
      send({ type: 'closed', problem: this.problemOf(error), retry: false });
      hangUp();
    };
    const lease = this.rooms.enter(code, dismiss);
    const session = lease.room.then(
      ({ host }) => new Session(host, code, { identify: async () => person, send, close: hangUp }),
      dismiss,
    );
    return {
      receive: (message) => void session.then((entered) => entered?.receive(message)),
      close() {
        void session.then((entered) => entered?.close());
        lease.leave();
      },
    };
  }

  private disconnect(id: number): void {
    this.connections.get(id)?.close();
    this.connections.delete(id);
  }

  private send(message: FromWorker): void {
    if (this.outbox.push(message) === 1) queueMicrotask(() => this.post(this.outbox.splice(0)));
  }

  private problemOf(error: unknown): Problem {
    if (!(error instanceof Refused)) this.dependencies.report(error, {});
    return (error instanceof Refused ? error : new StorageFailed()).toProblem();
  }
}
