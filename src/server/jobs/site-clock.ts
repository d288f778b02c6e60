import { sql } from 'kysely';
import type { Clock } from '../../room/services.ts';
import type { Database } from '../storage/schema.ts';

export const BEAT_MS = 1_000;

/** A longer gap between two heartbeats is downtime. */
const SILENCE_MS = 5 * BEAT_MS;

/** The site's time at the last heartbeat, and since then too if that is within `silence`, as when other nodes run. */
async function storedTime(db: Database, local: Clock, silence: number): Promise<number> {
  const { beat_at, downtime } = await db.selectFrom('heartbeat').selectAll().executeTakeFirstOrThrow();
  const gap = local.now() - beat_at;
  return beat_at - downtime + (gap >= 0 && gap <= silence ? gap : 0);
}

/**
 * Time that passes only while a server runs and can store. Every deadline is kept in it, so clocks stand still through
 * a restart or an outage without any table having to be told. The heartbeat row holds it as `beat_at - downtime`.
 * Each node adds the time that it has seen pass and the furthest wins, so no machine's date matters.
 */
export class SiteClock implements Clock {
  private beatAt: number;

  private constructor(
    private readonly db: Database,
    private readonly local: Clock,
    /** The site's time at `beatAt`. */
    private time: number,
  ) {
    this.beatAt = local.now();
  }

  /** A server that runs `alone` knows that even a short gap before it was downtime. */
  static async start(db: Database, local: Clock, { alone }: { alone: boolean }): Promise<SiteClock> {
    await db
      .insertInto('heartbeat')
      .values({ id: 1, beat_at: local.now(), downtime: 0 })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    const clock = new SiteClock(db, local, await storedTime(db, local, alone ? 0 : SILENCE_MS));
    await clock.beat();
    return clock;
  }

  now(): number {
    return this.time + this.passedSince(this.beatAt);
  }

  after(ms: number, call: () => void): () => void {
    return this.local.after(ms, call);
  }

  async beat(): Promise<void> {
    const missed = this.local.now() - this.beatAt > SILENCE_MS;
    const mine = missed ? Math.max(this.time, await storedTime(this.db, this.local, SILENCE_MS)) : this.now();
    const sentAt = this.local.now();
    const { downtime } = await this.db
      .updateTable('heartbeat')
      .set({
        beat_at: sentAt,
        downtime: sql`${sentAt} - case when beat_at - downtime > ${mine} then beat_at - downtime else ${mine} end`,
      })
      .returning('downtime')
      .executeTakeFirstOrThrow();
    this.time = Math.max(sentAt - downtime, mine + this.passedSince(sentAt));
    this.beatAt = this.local.now();
  }

  private passedSince(localTime: number): number {
    return Math.min(Math.max(this.local.now() - localTime, 0), SILENCE_MS);
  }
}
