import { randomHex } from '../../engine/proof.ts';
import { Refused } from '../../engine/refused.ts';
import type { Problem } from '../../protocol/commands.ts';
import type { Person } from '../../protocol/scene.ts';
import { StorageFailed } from '../../table/guarded-store.ts';
import { Host } from '../../table/host.ts';
import type { Request } from '../../table/room.ts';
import { type Services, systemClock } from '../../table/services.ts';
import { Session } from '../../table/session.ts';
import type { Errands, FromWorker, ToWorker } from './messages.ts';
import { RoomClock } from './room-clock.ts';
import { type Hosting, Shelf } from './shelf.ts';

export type Workshop = Pick<Services, 'game' | 'think' | 'report'>;

/** Each room has a `Host` to itself, since each has its own time. */
interface OpenRoom {
  host: Host;
  clock: RoomClock;
}

/** What tabs tell each other. */
interface News {
  code: string;
  deleted?: boolean;
}

const notOnDevice = (): Refused => new Refused('noSuchRoom', 'This game is not on this device any more.');

function refuseServersWork(_person: Person, { command }: Request): void {
  if (command.type === 'configure' && command.settings.rated)
    throw new Refused('unrated', 'Only a table on the server can be rated.');
  if (command.type === 'list' && command.listed)
    throw new Refused('unlisted', 'The lobby shows only the server’s tables.');
}

/** Runs the rooms that one page has open. Other tabs may run the same rooms, on the same shelf. */
export class DeviceHost {
  private readonly shelf: Promise<Shelf>;
  private readonly tabs: BroadcastChannel;
  private readonly rooms = new Map<string, Promise<OpenRoom>>();
  private readonly lines = new Map<number, { code: string; session: Promise<Session> }>();
  private readonly outbox: FromWorker[] = [];

  private readonly errands: Errands = {
    open: async (hosting, owner, opening) => (await this.hostFor(hosting)).open(owner, opening),
    matchFile: async (code, table) => {
      try {
        const { host } = await this.enter(code);
        return await (await host.room(code)).matchFile(table);
      } finally {
        this.shutIfEmpty(code);
      }
    },
    delete: async (code) => {
      await (await this.shelf).delete(code);
      this.tabs.postMessage({ code, deleted: true } satisfies News);
      this.hear({ code, deleted: true });
    },
    hold: async (code, held) => (await this.rooms.get(code))?.clock.hold(held),
  };

  constructor(
    shelfName: string,
    private readonly workshop: Workshop,
    private readonly post: (batch: FromWorker[]) => void,
  ) {
    this.shelf = Shelf.open(shelfName);
    this.tabs = new BroadcastChannel(shelfName);
    this.tabs.onmessage = ({ data }) => this.hear(data);
  }

  receive(asked: ToWorker): void {
    const { id } = asked;
    if (asked.type === 'connect') this.connect(id, asked.code, asked.person);
    else if (asked.type === 'message') this.withSession(id, (session) => session.receive(asked.message));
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
    for (const id of this.lines.keys()) this.disconnect(id);
    this.tabs.close();
  }

  private connect(id: number, code: string, person: Person | null): void {
    const session = this.enter(code).then(
      ({ host }) =>
        new Session(host, code, {
          identify: async () => person,
          vet: refuseServersWork,
          send: (message) => this.send({ type: 'message', id, message }),
          close: () => this.hangUp(id),
        }),
    );
    this.lines.set(id, { code, session });
    session.catch((error: unknown) => this.dismiss(id, error));
  }

  private withSession(id: number, use: (session: Session) => void): void {
    // A line that has no session was dismissed when that became known.
    this.lines.get(id)?.session.then(use, () => undefined);
  }

  private dismiss(id: number, error: unknown): void {
    const problem = this.problemOf(error);
    const message = { type: 'closed', problem, retry: false } as const;
    this.send({ type: 'message', id, message });
    this.hangUp(id);
  }

  private hangUp(id: number): void {
    this.disconnect(id);
    this.send({ type: 'disconnected', id });
  }

  private disconnect(id: number): void {
    const line = this.lines.get(id);
    this.withSession(id, (session) => session.close());
    this.lines.delete(id);
    if (line) this.shutIfEmpty(line.code);
  }

  private enter(code: string): Promise<OpenRoom> {
    const room = this.rooms.get(code) ?? this.load(code);
    this.rooms.set(code, room);
    return room;
  }

  private async load(code: string): Promise<OpenRoom> {
    const shelf = await this.shelf;
    const shelved = await shelf.room(code);
    if (!shelved) throw notOnDevice();
    const clock = await RoomClock.start(shelf, code);
    return { host: await this.hostFor(shelved.hosting, code, clock), clock };
  }

  /** Bots do not play on in a room that nobody has open. */
  private shutIfEmpty(code: string): void {
    if ([...this.lines.values()].some((line) => line.code === code)) return;
    this.rooms.get(code)?.then(
      ({ host, clock }) => {
        clock.stop();
        return host.close();
      },
      () => undefined,
    );
    this.rooms.delete(code);
  }

  private async hostFor(kind: Hosting, code?: string, clock = systemClock): Promise<Host> {
    return new Host({
      ...this.workshop,
      kind,
      clock,
      store: (await this.shelf).storeFor(kind, code),
      entropy: randomHex,
      stored: (room) => this.tabs.postMessage({ code: room } satisfies News),
    });
  }

  private hear({ code, deleted }: News): void {
    if (deleted) {
      for (const [id, line] of this.lines) if (line.code === code) this.dismiss(id, notOnDevice());
      return;
    }
    this.rooms
      .get(code)
      ?.then(async ({ host }) => (await host.peek(code))?.refresh())
      // The room reads its logs again before it does anything else, and reports the fault then.
      .catch(() => undefined);
  }

  private send(said: FromWorker): void {
    if (this.outbox.push(said) === 1) queueMicrotask(() => this.post(this.outbox.splice(0)));
  }

  private problemOf(error: unknown): Problem {
    if (!(error instanceof Refused)) this.workshop.report(error, {});
    const { code, message } = error instanceof Refused ? error : new StorageFailed();
    return { code, message };
  }
}
