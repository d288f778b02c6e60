// A bot's worker keeps the events of the seats that it plays, and is sent only the new ones. The host alone decides
// what a worker keeps, so the two never disagree. A new worker gets a new `EventSender`.
import type { GameEvent } from '../protocol/scene.ts';

/** What one worker keeps. The seat that it was asked about last stays, however long its list is. */
const KEPT = { events: 400_000, unusedMs: 300_000 };
/** A long list is sent in parts, since copying it to a thread holds up the sender. */
const EVENTS_IN_UPDATE = 500;

/** Adds to one seat's list, after dropping others. */
export interface EventUpdate {
  list: number;
  added: GameEvent[];
  dropped: number[];
}

/** The host's side. A seat's list is known by its array, which an undo or a reload of the table replaces. */
export class EventSender {
  private readonly ids = new WeakMap<readonly GameEvent[], number>();
  /** The least recently used first. */
  private readonly sent = new Map<number, { length: number; usedAt: number }>();
  private total = 0;
  private lastId = 0;

  constructor(private readonly limits = KEPT) {}

  has(events: readonly GameEvent[]): boolean {
    return this.sent.has(this.ids.get(events) ?? 0);
  }

  /** At least one update. After them all, the worker's list is the first `length` of `events`. */
  updates(events: readonly GameEvent[], length: number): EventUpdate[] {
    let list = this.ids.get(events) ?? 0;
    let from = this.sent.get(list)?.length;
    // A request that waited may be older than one that was sent since.
    if (from === undefined || from > length) [list, from] = [++this.lastId, 0];
    this.ids.set(events, list);
    this.sent.delete(list);
    this.total += length - from;
    const dropped = this.makeRoom();
    if (length > 0) this.sent.set(list, { length, usedAt: performance.now() });

    const updates: EventUpdate[] = [];
    do {
      const added = events.slice(from, Math.min(length, from + EVENTS_IN_UPDATE));
      updates.push({ list, added, dropped: dropped.splice(0) });
      from += EVENTS_IN_UPDATE;
    } while (from < length);
    return updates;
  }

  private makeRoom(): number[] {
    const dropped: number[] = [];
    for (const [list, { length, usedAt }] of this.sent) {
      if (this.total <= this.limits.events && performance.now() - usedAt < this.limits.unusedMs) break;
      this.sent.delete(list);
      this.total -= length;
      dropped.push(list);
    }
    return dropped;
  }
}

/** The worker's side. */
export class EventCache {
  readonly lists = new Map<number, GameEvent[]>();

  /** Gives the seat's list. It is the same array each time, so a bot may keep its place in it. */
  apply({ list, added, dropped }: EventUpdate): readonly GameEvent[] {
    for (const id of dropped) this.lists.delete(id);
    const events = this.lists.get(list) ?? [];
    if (events.push(...added) > 0) this.lists.set(list, events);
    return events;
  }
}
