import type { Seat, Viewer } from './types.ts';

/** Where rules say what happened. An event holds no time, no player's name, and no part of the live state. */
export interface EventLog<Event> {
  /** Tells everybody. */
  announce(event: Event): void;
  /** Tells these seats alone. Everybody else gets `publicForm`, or nothing. */
  confide(seats: readonly Seat[], event: Event, publicForm?: Event): void;
}

interface Entry<Event> {
  event: Event;
  seats?: readonly Seat[];
  publicForm?: Event;
}

/** An event log that keeps what it is told, and gives each viewer only the events that they may see. */
export class Journal<Event> implements EventLog<Event> {
  private readonly entries: Entry<Event>[] = [];
  /** Made on demand: a table keeps a journal for each move, and reads hardly any of them. */
  private byViewer?: Map<Viewer, { read: number; events: Event[] }>;

  get length(): number {
    return this.entries.length;
  }

  announce(event: Event): void {
    this.entries.push({ event });
  }

  confide(seats: readonly Seat[], event: Event, publicForm?: Event): void {
    this.entries.push({ event, seats: [...seats], publicForm });
  }

  append(other: Journal<Event>): void {
    for (const entry of other.entries) this.entries.push(entry);
  }

  /** The same array on every call, grown by what is new, so a reader may keep its place in it. */
  seenBy(viewer: Viewer): readonly Event[] {
    this.byViewer ??= new Map();
    let seen = this.byViewer.get(viewer);
    if (!seen) {
      seen = { read: 0, events: [] };
      this.byViewer.set(viewer, seen);
    }
    for (; seen.read < this.entries.length; seen.read++) {
      const { event, seats, publicForm } = this.entries[seen.read];
      const told = !seats || viewer === 'all' || (viewer !== null && seats.includes(viewer));
      const form = told ? event : publicForm;
      if (form !== undefined) seen.events.push(form);
    }
    return seen.events;
  }
}
