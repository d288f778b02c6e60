import { botNamed } from '../engine/bot-levels.ts';
import type { MatchFile } from '../engine/match-file.ts';
import { Refused, refusal } from '../engine/refused.ts';
import type { OpenedTable } from '../protocol/http.ts';
import type { Person } from '../protocol/scene.ts';
import type { NewTable } from '../protocol/settings.ts';
import type { Occupant, RoomEntry, Staging, TableOpened } from './entries.ts';
import { guardedStore, StorageFailed } from './log/guarded-store.ts';
import { appendsForNewRoom, Ledger, noSuchRoom } from './log/ledger.ts';
import { isRoomCode, namedBot, randomRoomCode, randomTableId, resolveSettings, tableOpened } from './opening.ts';
import { Room } from './room.ts';
import type { Services } from './services.ts';

/** A room leaves memory when nobody has asked for it for this long, and nothing is due as soon. */
const IDLE_MS = 30_000;

export interface NewRoom extends NewTable {
  /** Seated after the owner: people, or bots by level. A table filled this way starts by itself. */
  company?: (Person | string)[];
  /** Leaves the start to the owner all the same. */
  waits?: boolean;
  /** An earlier match, cut off where play goes on. It must have been replayed, and match `seats` and `options`. */
  origin?: MatchFile;
}

/** The rooms of one server, device or hosting page. They are loaded on demand, and leave memory when idle. */
export class Host {
  readonly services: Services;
  /** Told of a room that cannot be loaded, before its caller is. */
  readonly damageListeners: ((code: string) => Promise<unknown>)[] = [];
  private readonly rooms = new Map<string, { loading: Promise<Room>; room?: Room; askedAt: number }>();

  constructor(services: Services) {
    this.services = { ...services, store: guardedStore(services) };
  }

  /** The rooms that are in memory, by code. */
  *loaded(): Generator<[string, Room]> {
    for (const [code, { room }] of this.rooms) if (room) yield [code, room];
  }

  /** The room, only if it is in memory or on its way there. */
  peek(code: string): Promise<Room> | undefined {
    return this.rooms.get(code)?.loading;
  }

  /** Opens a room with its first table. The owner takes seat 0. Asked again with the same `id`, it opens no second. */
  async open(owner: Person, opening: NewRoom, id = randomTableId(this.services)): Promise<OpenedTable> {
    const { services } = this;
    const { seed, preset, dice, origin, company = [], listed = false } = opening;
    const game = await services.game(opening.game);
    const fixed: Staging = { seed, preset, dice, origin };
    const staging = Object.values(fixed).some((part) => part !== undefined) ? fixed : undefined;
    const asked = services.kind === 'server' ? opening : { ...opening, rated: false };
    const settings = resolveSettings(game, null, asked, staging);

    for (const member of company) if (typeof member === 'string') botNamed(game, member);

    const seats: Occupant[] = [];
    const arrivals: RoomEntry[] = [];
    for (const member of [owner, ...company]) {
      if (typeof member === 'string') seats.push({ person: null, bot: namedBot(member, seats) });
      else {
        seats.push({ person: member.id, bot: null });
        arrivals.push({ type: 'arrived', person: member });
      }
    }
    const startsItself = !opening.waits && company.length > 0 && seats.length === settings.seats;

    for (;;) {
      const room = randomRoomCode(services);
      const entries: RoomEntry[] = [
        { type: 'opened', owner: owner.id, listed, host: services.kind, table: id },
        ...arrivals,
      ];
      const opened = tableOpened(services, game, { room, settings, seats, staging, startsItself });
      const appends = appendsForNewRoom(room, entries, opened, services.clock.now());
      if (await services.store.append(appends)) {
        services.stored?.(room, appends);
        return { id, room };
      }
      // Either the table is open already, or the code is taken and another is drawn.
      const [first] = await services.store.read(id, 0);
      if (first) return { id, room: (first.entries[0] as TableOpened).room };
    }
  }

  room(typedCode: string): Promise<Room> {
    const code = typedCode.trim().toUpperCase();
    if (!isRoomCode(code)) return Promise.reject(noSuchRoom());
    const askedAt = this.services.clock.now();
    const held = this.rooms.get(code) ?? { loading: this.load(code), askedAt };
    held.askedAt = askedAt;
    this.rooms.set(code, held);
    return held.loading;
  }

  /** Does what is due in a room. If nobody has asked for it and nothing more is due soon, it leaves memory at once. */
  async wake(code: string): Promise<Room> {
    const held = this.rooms.get(code) ?? { loading: this.load(code), askedAt: Number.NEGATIVE_INFINITY };
    this.rooms.set(code, held);
    const room = await held.loading;
    room.wake();
    await room.refresh();
    this.dropIfIdle(code);
    return room;
  }

  /** Lets idle rooms leave memory. Their deadlines still fire, since the store knows when each is due. */
  sweep(): void {
    for (const code of this.rooms.keys()) this.dropIfIdle(code);
  }

  async close(): Promise<void> {
    const held = [...this.rooms.values()];
    this.rooms.clear();
    await Promise.allSettled(held.map(async ({ loading }) => (await loading).close()));
  }

  private dropIfIdle(code: string): void {
    const now = this.services.clock.now();
    const { room, askedAt = now } = this.rooms.get(code) ?? {};
    if (!room || now - askedAt < IDLE_MS || !room.isIdleUntil(now + IDLE_MS)) return;
    this.rooms.delete(code);
    void room.close();
  }

  private async load(code: string): Promise<Room> {
    try {
      const room = new Room(await Ledger.load(code, this.services), this.services);
      const held = this.rooms.get(code);
      if (held) held.room = room;
      return room;
    } catch (error) {
      this.rooms.delete(code);
      if (error instanceof StorageFailed || (error instanceof Refused && error.code === 'noSuchRoom')) throw error;
      if (error instanceof Refused && error.code === 'noSuchGame') throw refusal(503, 'setAside.game');
      this.services.report(error, { room: code });
      await Promise.allSettled(this.damageListeners.map((listener) => listener(code)));
      throw refusal(503, 'setAside.damaged');
    }
  }
}
