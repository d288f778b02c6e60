import type { Seat } from '../../engine/game.ts';
import { LIMITS } from '../../protocol/limits.ts';
import type { Update } from '../../protocol/messages.ts';
import { type DiffMemo, diff, type Patch } from '../../protocol/patch.ts';
import type { GameEvent, Scene } from '../../protocol/scene.ts';
import type { Table } from '../log/table.ts';
import type { TableState } from '../state/table-state.ts';

export type SeatScene = Pick<Scene, 'play' | 'deadlines' | 'canUndo'>;

export type FeedChange = Pick<Update, 'events' | 'rewind'> & { patch?: Record<string, Patch> };

export const NO_CHANGE: FeedChange = {};

/** A page has at least one event, however long. */
function endOfPage(events: readonly unknown[], from: number): number {
  let end = from;
  for (let length = 0; end < events.length && length < LIMITS.eventsPageLength; end++)
    length += JSON.stringify(events[end]).length;
  return end;
}

/** The match as one seat knows it, or as all onlookers do. It is made once for all their connections. */
export class Feed {
  /**
   * Kept only for onlookers, who come in crowds. A seat's would outlive the young generation, and collecting it costs
   * more, and in longer pauses, than making it again for the next comparison.
   */
  private kept: SeatScene | null = null;
  private state: TableState;
  private events: readonly GameEvent[];
  private eventCount: number;
  private lastPage: { from: number; paged: boolean; events: GameEvent[] } | null = null;

  constructor(
    private readonly table: Table,
    readonly seat: Seat | null,
    private readonly sceneOf: (state: TableState, seat: Seat | null) => SeatScene,
  ) {
    this.state = table.state;
    this.events = table.events(seat);
    this.eventCount = this.events.length;
  }

  get scene(): SeatScene {
    const scene = this.kept ?? this.sceneOf(this.state, this.seat);
    if (this.seat === null) this.kept = scene;
    return scene;
  }

  /** Names one unbroken run of events. */
  get account(): string {
    return `${this.table.id}.${this.seat}.${this.state.play?.undos ?? 0}`;
  }

  get length(): number {
    return this.eventCount;
  }

  /** Onlookers come in crowds, and get the same array, which is then serialised once. */
  eventsFrom(from: number, paged: boolean): GameEvent[] {
    if (this.lastPage?.from === from && this.lastPage.paged === paged) return this.lastPage.events;
    const events = this.events.slice(from, paged ? endOfPage(this.events, from) : undefined);
    if (this.seat === null) this.lastPage = { from, paged, events };
    return events;
  }

  /** Moves on to the table's present state, and gives what has changed. */
  advance(memo?: DiffMemo): FeedChange {
    const { table, seat, state: before } = this;
    if (table.state === before) return NO_CHANGE;
    const scene = this.sceneOf(table.state, seat);
    const patch = diff(this.scene, scene, memo) as FeedChange['patch'];
    const events = table.events(seat);
    const undone = (table.state.play?.undos ?? 0) !== (before.play?.undos ?? 0);
    let standing = undone ? 0 : this.eventCount;
    while (standing < this.eventCount && events[standing] === this.events[standing]) standing++;

    if (seat === null) this.kept = scene;
    this.state = table.state;
    this.events = events;
    this.eventCount = events.length;
    this.lastPage = null;
    return {
      patch,
      events: events.length > standing ? events.slice(standing) : undefined,
      rewind: undone ? { account: this.account, events: standing } : undefined,
    };
  }
}
