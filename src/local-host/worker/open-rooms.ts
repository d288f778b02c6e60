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

/** Keeps a room running until it is left. */
export interface Stay {
  room: Promise<OpenRoom>;
  leave(): void;
}

/** What tabs tell each other. */
interface News {
  code: string;
  deleted?: boolean;
}

type Evict = (reason: Refused) => void;

const notOnDevice = (): Refused => refusal(404, 'noSuchRoom.device');

/** The rooms that one page has open. Other tabs may run the same rooms, on the same shelf. */
export class OpenRooms {
  private readonly shelf: Promise<IndexedDbStore>;
  private readonly tabs: BroadcastChannel;
  private readonly rooms = new Map<string, { room: Promise<OpenRoom>; stays: Set<Evict> }>();

  constructor(
    shelfName: string,
    private readonly workshop: HostDependencies,
  ) {
    this.shelf = IndexedDbStore.open(shelfName);
    this.tabs = new BroadcastChannel(shelfName);
    this.tabs.onmessage = ({ data }) => this.hear(data);
  }

  async open(hosting: Hosting, owner: Person, opening: NewRoom): Promise<OpenedTable> {
    const opened = await (await this.hostFor(hosting)).open(owner, { ...opening, rated: false, listed: false });
    // Its first beat ties the room's time to that of its first commits.
    (await RoomClock.start(await this.shelf, opened.room)).stop();
    return opened;
  }

  /** `evict` is called if the room is deleted meanwhile. */
  enter(code: string, evict: Evict): Stay {
    const held = this.rooms.get(code) ?? { room: this.load(code), stays: new Set() };
    this.rooms.set(code, held);
    held.stays.add(evict);
    return {
      room: held.room,
      leave: () => {
        if (!held.stays.delete(evict) || held.stays.size > 0) return;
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

  /** Calls back now and after each change, in any tab. Returns the way to stop. */
  watch(code: string, onChange: (room: StoredRoom) => void): () => void {
    const read = (): void => {
      this.shelf
        .then((shelf) => shelf.room(code))
        .then(
          (room) => room && onChange(room),
          () => undefined,
        );
    };
    const tabs = new BroadcastChannel(this.tabs.name);
    tabs.onmessage = ({ data }: MessageEvent<News>) => data.code === code && read();
    read();
    return () => tabs.close();
  }

  peek(code: string): Promise<OpenRoom> | undefined {
    return this.rooms.get(code)?.room;
  }

  async delete(code: string): Promise<void> {
    await (await this.shelf).delete(code);
    this.tabs.postMessage({ code, deleted: true } satisfies News);
    this.hear({ code, deleted: true });
  }

  close(): void {
    this.tabs.close();
  }

  private async load(code: string): Promise<OpenRoom> {
    const shelf = await this.shelf;
    const shelved = await shelf.room(code);
    if (!shelved) throw notOnDevice();
    const clock = await RoomClock.start(shelf, code);
    return { host: await this.hostFor(shelved.hosting, code, clock), clock };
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
    const held = this.rooms.get(code);
    if (deleted) for (const evict of [...(held?.stays ?? [])]) evict(notOnDevice());
    // After a fault the room reads its logs again before it does anything else, and reports it then.
    else held?.room.then(async ({ host }) => (await host.peek(code))?.refresh()).catch(() => undefined);
  }
}
