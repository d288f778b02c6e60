import type { Clock } from '../../table/services.ts';
import type { Database } from '../storage/schema.ts';

export const BEAT_MS = 1_000;

/** A longer gap between two heartbeats is downtime. */
const SILENCE_MS = 5 * BEAT_MS;

/**
 * The wall clock less all the time in which no server was running. Every deadline is kept in this time, so
 * clocks stand still through a restart or an outage without any table having to hear of it.
 */
export class SiteClock implements Clock {
  private beatAt = 0;
  private downtime = 0;

  private constructor(
    private readonly db: Database,
    private readonly wall: Clock,
  ) {}

  /** A server that runs `alone` knows that even a short gap before it was downtime. */
  static async start(db: Database, wall: Clock, { alone }: { alone: boolean }): Promise<SiteClock> {
    const first = { id: 1, beat_at: wall.now(), downtime: 0 };
    await db
      .insertInto('heartbeat')
      .values(first)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    const clock = new SiteClock(db, wall);
    await clock.record(alone ? 0 : SILENCE_MS);
    return clock;
  }

  now(): number {
    return Math.min(this.wall.now(), this.beatAt + SILENCE_MS) - this.downtime;
  }

  after(ms: number, call: () => void): () => void {
    return this.wall.after(ms, call);
  }

  beat(): Promise<void> {
    return this.record(SILENCE_MS);
  }

  private async record(silence: number): Promise<void> {
    const now = this.wall.now();
    const { downtime } = await this.db
      .updateTable('heartbeat')
      .set((row) => ({
        beat_at: now,
        downtime: row
          .case()
          .when('beat_at', '<', now - silence)
          .then(row(row('downtime', '-', row.ref('beat_at')), '+', now))
          .else(row.ref('downtime'))
          .end(),
      }))
      .returning('downtime')
      .executeTakeFirstOrThrow();
    this.beatAt = now;
    this.downtime = downtime;
  }
}
