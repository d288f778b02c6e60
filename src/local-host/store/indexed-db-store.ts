// The browser's database of rooms: their logs, and what the list of games needs to know of each.

import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { type Refused, refusal } from '../../engine/refused.ts';
import type { Person, Status } from '../../protocol/scene.ts';
import type { Commit, RoomEntry } from '../../room/entries.ts';
import type { Append, Store } from '../../room/services.ts';

export const DATABASE_NAME = 'turnhall-rooms';

/** Played on this `device` alone, or hosted in this `browser` for others. */
export type Hosting = 'device' | 'browser';

/** Derived from a room's logs, in the transaction that adds to them. */
export interface StoredRoom {
  code: string;
  hosting: Hosting;
  /** In the order of their arrival, so whoever opened the room is first. */
  people: Person[];
  /** The present one is last. */
  tables: { id: string; game: string; status: Status }[];
  playedAt: number;
  /** Of the present table. The first release stored none of these three. */
  seated?: { person: string; seat: number }[];
  bots?: string[];
  /** A bit for each seat that the table waits for. */
  waitingSeats?: number;
}

/** One commit of one log, as JSON text. */
export type LogRecord = [log: string, position: number, body: string];

export const logsOf = ({ code, tables }: StoredRoom): string[] => [code, ...tables.map(({ id }) => id)];

/** When a room was last seen open, and for how long in all it has been closed. */
export interface Heartbeat {
  beatAt: number;
  downtime: number;
}

interface Schema extends DBSchema {
  logs: { key: [log: string, position: number]; value: string };
  rooms: { key: string; value: StoredRoom };
  heartbeats: { key: string; value: Heartbeat };
}

const positionsOf = (log: string, from = 0): IDBKeyRange =>
  IDBKeyRange.bound([log, from], [log, Number.POSITIVE_INFINITY]);

function summarised(room: StoredRoom, appends: Append[]): StoredRoom {
  const people = new Map(room.people.map((person) => [person.id, person]));
  const tables = new Map(room.tables.map((table) => [table.id, table]));
  const present = { ...room };
  for (const { log: id, commit, table, due } of appends) {
    if (table) tables.set(id, { id, game: table.game, status: table.status });
    if (id === [...tables.keys()].at(-1)) {
      if (due) present.waitingSeats = due.seats;
      if (table) {
        const seated = table.players.filter(({ left }) => !left).map(({ person, seat }) => ({ person, seat }));
        present.seated = seated;
        present.bots = table.bots.flatMap(({ seat, name }) => (seated.some((one) => one.seat === seat) ? [] : [name]));
      }
    }
    const entries = id === room.code ? (commit as Commit<RoomEntry>).entries : [];
    for (const entry of entries) if (entry.type === 'arrived') people.set(entry.person.id, entry.person);
  }
  return { ...present, people: [...people.values()], tables: [...tables.values()], playedAt: Date.now() };
}

function refusalOf({ name }: Error): Refused {
  return name === 'VersionError' ? refusal(422, 'newerShelf') : refusal(422, 'noShelf');
}

export class IndexedDbStore {
  private constructor(private readonly db: IDBPDatabase<Schema>) {}

  static async open(name = DATABASE_NAME): Promise<IndexedDbStore> {
    const db = await openDB<Schema>(name, 1, {
      upgrade(fresh) {
        fresh.createObjectStore('logs');
        fresh.createObjectStore('rooms', { keyPath: 'code' });
        fresh.createObjectStore('heartbeats');
      },
      // A newer build in another tab wants to change the database.
      blocking: () => db.close(),
    }).catch((error: Error) => Promise.reject(refusalOf(error)));
    return new IndexedDbStore(db);
  }

  get name(): string {
    return this.db.name;
  }

  /** The one played last comes first. */
  async rooms(): Promise<StoredRoom[]> {
    const rooms = await this.db.getAll('rooms');
    return rooms.sort((a, b) => b.playedAt - a.playedAt);
  }

  room(code: string): Promise<StoredRoom | undefined> {
    return this.db.get('rooms', code);
  }

  /** The store for one room. Without a code it is for a room that its first append will open. */
  storeFor(hosting: Hosting, code?: string): Store {
    return {
      shared: true,
      read: async (log, from) =>
        (await this.db.getAll('logs', positionsOf(log, from))).map((body): Commit => JSON.parse(body)),
      append: (appends) => this.append(appends, hosting, code),
    };
  }

  /** A room as of one moment, with the commits that follow the first `lengths` of each of its logs. */
  async readFrom(code: string, lengths: number[]): Promise<{ room: StoredRoom; records: LogRecord[] } | null> {
    const reading = this.db.transaction(['logs', 'rooms']);
    const room = await reading.objectStore('rooms').get(code);
    if (!room) return null;
    const logs = logsOf(room).map(async (log, place) => {
      const from = lengths[place] ?? 0;
      const bodies = await reading.objectStore('logs').getAll(positionsOf(log, from));
      return bodies.map((body, n): LogRecord => [log, from + n, body]);
    });
    return { room, records: (await Promise.all(logs)).flat() };
  }

  /** Puts back a room that is not here. Its time goes on from its last commit. */
  async restore(room: StoredRoom, records: LogRecord[]): Promise<void> {
    const lastAt = records.reduce((latest, [, , body]) => Math.max(latest, (JSON.parse(body) as Commit).at), 0);
    const writing = this.db.transaction(['logs', 'rooms', 'heartbeats'], 'readwrite', { durability: 'strict' });
    if (await writing.objectStore('rooms').getKey(room.code)) return;
    const beatAt = Date.now();
    await Promise.all([
      ...records.map(([log, position, body]) => writing.objectStore('logs').put(body, [log, position])),
      writing.objectStore('rooms').put(room),
      writing.objectStore('heartbeats').put({ beatAt, downtime: beatAt - lastAt }, room.code),
      writing.done,
    ]);
  }

  async delete(code: string): Promise<void> {
    const stores = ['logs', 'rooms', 'heartbeats'] as const;
    const writing = this.db.transaction(stores, 'readwrite');
    const room = await writing.objectStore('rooms').get(code);
    const logs = room ? logsOf(room) : [code];
    await Promise.all([
      ...logs.map((log) => writing.objectStore('logs').delete(positionsOf(log))),
      writing.objectStore('rooms').delete(code),
      writing.objectStore('heartbeats').delete(code),
      writing.done,
    ]);
  }

  /** Replaces a room's heartbeat in one step, since every tab that has the room open does so. */
  async beat(code: string, next: (last?: Heartbeat) => Heartbeat): Promise<Heartbeat> {
    const { store, done } = this.db.transaction('heartbeats', 'readwrite');
    const beat = next(await store.get(code));
    await Promise.all([store.put(beat, code), done]);
    return beat;
  }

  /** Transactions on one store run one after another, across tabs too, so the check and the write are atomic. */
  private async append(appends: Append[], hosting: Hosting, code: string | undefined): Promise<boolean> {
    const writing = this.db.transaction(['logs', 'rooms'], 'readwrite', { durability: 'strict' });
    const [logs, rooms] = [writing.objectStore('logs'), writing.objectStore('rooms')];
    const write = async (): Promise<boolean> => {
      const room =
        code === undefined
          ? { code: appends[0].log, hosting, people: [], tables: [], playedAt: 0 }
          : await rooms.get(code);
      if (!room) throw new Error('The room was deleted in another tab.');
      for (const { log, position } of appends) if (await logs.getKey([log, position])) return false;
      for (const { log, position, commit } of appends) await logs.add(JSON.stringify(commit), [log, position]);
      await rooms.put(summarised(room, appends));
      return true;
    };
    const [stored] = await Promise.all([write(), writing.done]);
    return stored;
  }
}
