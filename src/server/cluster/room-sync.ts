import { sql } from 'kysely';
import { randomHex } from '../../engine/proof.ts';
import type { Person } from '../../protocol/scene.ts';
import type { Host } from '../../room/host.ts';
import type { Room } from '../../room/room.ts';
import type { Scheduler } from '../jobs/scheduler.ts';
import type { Database } from '../storage/schema.ts';
import type { Bus } from './bus.ts';

const POLL_MS = 1_000;
const PRESENCE_MS = 5_000;
/** A node that has been silent for this long is taken to be gone, and its people with it. */
const SILENCE_MS = 3 * PRESENCE_MS;

interface Presence {
  node: string;
  rooms: [code: string, people: readonly Person[]][];
}

/** Keeps the rooms in this node's memory in step with what other nodes store, and with who is connected to them. */
export class RoomSync {
  private readonly node = randomHex(8);
  private readonly unannounced: string[] = [];
  private readonly here = new Map<string, readonly Person[]>();
  private readonly elsewhere = new Map<string, Map<string, { people: readonly Person[]; heardAt: number }>>();

  constructor(private readonly context: { db: Database; bus: Bus; host: Host; scheduler: Scheduler }) {
    const { bus, scheduler, host } = context;
    bus.subscribe<string[]>('rooms-stored', (codes, elsewhere) => {
      // Whatever fails here is tried again by the next poll of the logs.
      for (const code of elsewhere ? codes : [])
        host
          .peek(code)
          ?.then((room) => room.refresh())
          .catch(() => undefined);
    });
    bus.subscribe<Presence>('attendance', (presence, elsewhere) => {
      if (elsewhere) this.onPresence(presence);
    });
    scheduler.every(POLL_MS, () => this.pollLogs());
    scheduler.every(PRESENCE_MS, () => this.broadcastPresence());
  }

  /** The rooms of one commit are announced together. */
  stored(code: string): void {
    if (this.unannounced.push(code) === 1)
      setImmediate(() => this.context.bus.publish('rooms-stored', this.unannounced.splice(0)));
  }

  presenceChanged(code: string, people: readonly Person[]): void {
    if (people.length > 0) this.here.set(code, people);
    else this.here.delete(code);
    this.context.bus.publish('attendance', { node: this.node, rooms: [[code, people]] } satisfies Presence);
  }

  peopleElsewhere(code: string): Person[] {
    return [...(this.elsewhere.get(code)?.values() ?? [])].flatMap(({ people }) => people);
  }

  /** Finds commits that were not announced, because Redis was down or a node died just after storing them. */
  private async pollLogs(): Promise<void> {
    const watched: { log: string; position: number; room: Room }[] = [];
    for (const [, room] of this.context.host.loaded()) {
      if (room.subscribers.size > 0) watched.push(...room.nextPositions().map((next) => ({ ...next, room })));
    }
    if (watched.length === 0) return;
    const { rows } = await sql<{ log: string }>`select log from log
      join unnest(${watched.map(({ log }) => log)}::text[], ${watched.map(({ position }) => position)}::integer[])
      as next (log, position) using (log, position)`.execute(this.context.db);
    const grown = new Set(rows.map(({ log }) => log));
    // A room that has moved on meanwhile wrote that position itself.
    const behind = watched.filter(
      ({ log, position, room }) =>
        grown.has(log) && room.nextPositions().some((next) => next.log === log && next.position === position),
    );
    await Promise.allSettled(behind.map(({ room }) => room.refresh()));
  }

  private onPresence({ node, rooms }: Presence): void {
    for (const [code, people] of rooms) {
      const nodes = this.elsewhere.get(code) ?? new Map();
      const changed = JSON.stringify(nodes.get(node)?.people ?? []) !== JSON.stringify(people);
      this.elsewhere.set(code, nodes.set(node, { people, heardAt: performance.now() }));
      if (changed) this.recount(code);
    }
  }

  private broadcastPresence(): void {
    if (this.here.size > 0)
      this.context.bus.publish('attendance', { node: this.node, rooms: [...this.here] } satisfies Presence);
    for (const [code, nodes] of this.elsewhere) {
      for (const [node, { heardAt }] of nodes) {
        if (performance.now() - heardAt > SILENCE_MS && nodes.delete(node)) this.recount(code);
      }
      if (nodes.size === 0) this.elsewhere.delete(code);
    }
  }

  private recount(code: string): void {
    this.context.host
      .peek(code)
      ?.then((room) => room.subscribers.recount())
      .catch(() => undefined);
  }
}
