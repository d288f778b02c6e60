import { randomHex } from '../../engine/proof.ts';
import { type Refused, refusal } from '../../engine/refused.ts';
import type { OpenedTable } from '../../protocol/http.ts';
import type { Person } from '../../protocol/scene.ts';
import { Host, type NewRoom } from '../../room/host.ts';
import { type Services, systemClock } from '../../room/services.ts';
import { type Hosting, IndexedDbStore, type StoredRoom } from '../store/indexed-db-store.ts';
import { RoomClock } from './room-clock.ts';

export type HostDependencies = Pick<Services, 'game' | 'think' | 'report'>;

/** Each room has a `Host` to itself, since each has its own time. */
export interface OpenRoom {
  host: Host;
  clock: RoomClock;
}

/** Keeps a room running until `leave` is called. */
export interface RoomLease {
  room: Promise<OpenRoom>;
  leave(): void;
}

/** What tabs tell each other. */
interface TabMessage {
  code: string;
  deleted?: boolean;
}

type Evict = (reason: Refused) => void;

const notOnDevice = (): Refused => refusal(404, 'noSuchRoom.device');

/** The rooms that one page has open. Other tabs may run the same rooms, from the same database. */
export class OpenRooms {
  private readonly database: Promise<IndexedDbStore>;
  private readonly tabs: BroadcastChannel;
  private readonly rooms = new Map<string, { room: Promise<OpenRoom>; leases: Set<Evict> }>();

  constructor(
    databaseName: string,
    private readonly dependencies: HostDependencies,
  ) {
    this.database = IndexedDbStore.open(databaseName);
    this.tabs = new BroadcastChannel(databaseName);
    this.tabs.onmessage = ({ data }) => this.handle(data);
  }

  async open(hosting: Hosting, owner: Person, opening: NewRoom): Promise<OpenedTable> {
    const opened = await (await this.hostFor(hosting)).open(owner, { ...opening, rated: false, listed: false });
    // The first heartbeat ties the room's time to that of its first commits.
    (await RoomClock.start(await this.database, opened.room)).stop();
    return opened;
  }

  /** `evict` is called if the room is deleted meanwhile. */
  enter(code: string, evict: Evict): RoomLease {
    const held = this.rooms.get(code) ?? { room: this.load(code), leases: new Set() };
    this.rooms.set(code, held);
    held.leases.add(evict);
    return {
      room: held.room,
      leave: () => {
        if (!held.leases.delete(evict) || held.leases.size > 0) return;
        // Bots do not play on in a room that nobody has open.
        this.rooms.delete(code);
        held.room.then(
          ({ host, clock }) => {
            clock.stop();
            return host.close();
          },
          () => undefined,
        );
      },
    };
  }

  /** Calls back now and after each change, in any tab. Returns a function that stops watching. */
  watch(code: string, onChange: (room: StoredRoom) => void): () => void {
    const read = (): void => {
      this.database
        .then((database) => database.room(code))
        .then(
          (room) => room && onChange(room),
          () => undefined,
        );
    };
    const tabs = new BroadcastChannel(this.tabs.name);
    tabs.onmessage = ({ data }: MessageEvent<TabMessage>) => data.code === code && read();
    read();
    return () => tabs.close();
  }

  peek(code: string): Promise<OpenRoom> | undefined {
    return this.rooms.get(code)?.room;
  }

  async delete(code: string): Promise<void> {
    await (await this.database).delete(code);
    this.tabs.postMessage({ code, deleted: true } satisfies TabMessage);
    this.handle({ code, deleted: true });
  }

  close(): void {
    this.tabs.close();
  }

  private async load(code: string): Promise<OpenRoom> {
    const database = await this.database;
    const stored = await database.room(code);
    if (!stored) throw notOnDevice();
    const clock = await RoomClock.start(database, code);
    return { host: await this.hostFor(stored.hosting, code, clock), clock };
  }

  private async hostFor(kind: Hosting, code?: string, clock = systemClock): Promise<Host> {
    return new Host({
      ...this.dependencies,
      kind,
      clock,
      store: (await this.database).storeFor(kind, code),
      entropy: randomHex,
      stored: (room) => this.tabs.postMessage({ code: room } satisfies TabMessage),
    });
  }

  private handle({ code, deleted }: TabMessage): void {
    const held = this.rooms.get(code);
    if (deleted) for (const evict of [...(held?.leases ?? [])]) evict(notOnDevice());
    // After a fault the room reads its logs again before it does anything else, and reports it then.
    else held?.room.then(async ({ host }) => (await host.peek(code))?.refresh()).catch(() => undefined);
  }
}
