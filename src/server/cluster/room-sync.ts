import { randomHex } from '../../engine/proof.ts';
import type { Person } from '../../protocol/scene.ts';
import type { Room } from '../../room/room.ts';
import type { ServerContext } from '../context.ts';
import { inParts } from '../jobs/in-parts.ts';

const LOOK_MS = 1_000;
const ATTENDANCE_MS = 5_000;
/** A node that has been silent for this long is taken to be gone, and its people with it. */
const SILENCE_MS = 3 * ATTENDANCE_MS;

interface Attendance {
  node: string;
  rooms: [code: string, people: readonly Person[]][];
}

/** Keeps the rooms in this node's memory level with what other nodes store, and with who is connected to them. */
export class RoomSync {
  private readonly node = randomHex(8);
  private readonly here = new Map<string, readonly Person[]>();
  private readonly elsewhere = new Map<string, Map<string, { people: readonly Person[]; heardAt: number }>>();

  constructor(private readonly site: ServerContext) {
    const { bus, scheduler, host } = site;
    site.storedListeners.push((code) => bus.publish('room-stored', code));
    bus.subscribe<string>('room-stored', (code, elsewhere) => {
      // Whatever fails here is tried again by the next look at the logs.
      if (elsewhere)
        host
          .peek(code)
          ?.then((room) => room.refresh())
          .catch(() => undefined);
    });
    bus.subscribe<Attendance>('attendance', (attendance, elsewhere) => {
      if (elsewhere) this.hear(attendance);
    });
    scheduler.every(LOOK_MS, () => this.lookAtLogs());
    scheduler.every(ATTENDANCE_MS, () => this.callRoll());
  }

  attended(code: string, people: readonly Person[]): void {
    if (people.length > 0) this.here.set(code, people);
    else this.here.delete(code);
    this.site.bus.publish('attendance', { node: this.node, rooms: [[code, people]] } satisfies Attendance);
  }

  peopleElsewhere(code: string): Person[] {
    return [...(this.elsewhere.get(code)?.values() ?? [])].flatMap(({ people }) => people);
  }

  /** Finds what no message told of, because Redis was away or a node died between storing and telling. */
  private async lookAtLogs(): Promise<void> {
    const watched: { log: string; position: number; room: Room }[] = [];
    for (const [, room] of this.site.host.loaded()) {
      if (room.subscribers.size > 0) watched.push(...room.nextPositions().map((next) => ({ ...next, room })));
    }
    for await (const part of inParts(watched)) {
      const grown = await this.site.db
        .selectFrom('log')
        .select('log')
        .where((row) =>
          row(
            row.refTuple('log', 'position'),
            'in',
            part.map(({ log, position }) => row.tuple(log, position)),
          ),
        )
        .execute();
      const behind = part.filter(({ log }) => grown.some((row) => row.log === log));
      await Promise.allSettled(behind.map(({ room }) => room.refresh()));
    }
  }

  private hear({ node, rooms }: Attendance): void {
    for (const [code, people] of rooms) {
      const nodes = this.elsewhere.get(code) ?? new Map();
      const changed = JSON.stringify(nodes.get(node)?.people ?? []) !== JSON.stringify(people);
      this.elsewhere.set(code, nodes.set(node, { people, heardAt: performance.now() }));
      if (changed) this.tell(code);
    }
  }

  private callRoll(): void {
    if (this.here.size > 0)
      this.site.bus.publish('attendance', { node: this.node, rooms: [...this.here] } satisfies Attendance);
    for (const [code, nodes] of this.elsewhere) {
      for (const [node, { heardAt }] of nodes) {
        if (performance.now() - heardAt > SILENCE_MS && nodes.delete(node)) this.tell(code);
      }
      if (nodes.size === 0) this.elsewhere.delete(code);
    }
  }

  private tell(code: string): void {
    this.site.host
      .peek(code)
      ?.then((room) => room.subscribers.recount())
      .catch(() => undefined);
  }
}
