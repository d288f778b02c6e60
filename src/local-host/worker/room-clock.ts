import { type Clock, systemClock } from '../../room/services.ts';
import type { Heartbeat, IndexedDbStore } from '../store/indexed-db-store.ts';

const BEAT_MS = 1_000;

/** A room with no heartbeat for this long was closed, or its device was asleep. */
const SILENCE_MS = 3_000;

/** While the clock is stopped, timers fire no sooner than this, so that they do not spin. */
const HELD_RETRY_MS = 250;

/** How much of the time since the last heartbeat counts on the room's clock. */
const counted = (gap: number): number => Math.max(0, Math.min(gap, SILENCE_MS));

function nextBeat(last?: Heartbeat): Heartbeat {
  const beatAt = Date.now();
  const gap = beatAt - (last?.beatAt ?? beatAt);
  // A system clock that was set back makes the gap negative, and the room's time goes on from where it was.
  return { beatAt, downtime: (last?.downtime ?? 0) + gap - counted(gap) };
}

/** One room's time. It stands still while no tab has the room open, so that nobody's clock runs out meanwhile. */
export class RoomClock implements Clock {
  private beating = true;
  private latest = 0;
  private heldAt: number | null = null;
  private readonly beats: ReturnType<typeof setInterval>;

  private constructor(
    private heartbeat: Heartbeat,
    beat: () => Promise<Heartbeat>,
  ) {
    // While storage fails time stands still, and the next move reports the fault.
    this.beats = setInterval(async () => {
      if (this.beating) this.heartbeat = await beat().catch(() => this.heartbeat);
    }, BEAT_MS);
  }

  static async start(database: IndexedDbStore, code: string): Promise<RoomClock> {
    const beat = (): Promise<Heartbeat> => database.beat(code, nextBeat);
    return new RoomClock(await beat(), beat);
  }

  now(): number {
    const { beatAt, downtime } = this.heartbeat;
    this.latest = Math.max(this.latest, beatAt - downtime + counted(Date.now() - beatAt));
    return this.heldAt ?? this.latest;
  }

  after(ms: number, call: () => void): () => void {
    const waits = (this.heldAt !== null || !this.beating) && ms > 0;
    return systemClock.after(waits ? Math.max(ms, HELD_RETRY_MS) : ms, call);
  }

  /** Keeps a window open. On release the time catches up, so that a window which has had its time closes at once. */
  hold(held: boolean): void {
    this.heldAt = held ? this.now() : null;
  }

  /** While a room is cut off from its guests, its time stands still as if it were closed. */
  cutOff(cut: boolean): void {
    this.beating = !cut;
  }

  stop(): void {
    clearInterval(this.beats);
  }
}
