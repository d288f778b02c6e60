import type { Clock } from '../../room/services.ts';

/** Work that a server repeats. A job never overlaps itself, and one that fails is tried again next time. */
export class Scheduler {
  private readonly cancels = new Map<() => unknown, () => void>();
  private readonly running = new Set<Promise<unknown>>();
  private stopped = false;

  constructor(
    private readonly clock: Clock,
    private readonly report: (error: unknown) => void,
  ) {}

  every(ms: number, job: () => unknown): void {
    if (this.stopped) return;
    const run = (): void => {
      const done = (async () => job())()
        .catch(this.report)
        .finally(() => {
          this.running.delete(done);
          this.every(ms, job);
        });
      this.running.add(done);
    };
    this.cancels.set(job, this.clock.after(ms, run));
  }

  async stop(): Promise<void> {
    this.stopped = true;
    for (const cancel of this.cancels.values()) cancel();
    await this.idle();
  }

  /** Resolves when the jobs that are running now have ended. */
  async idle(): Promise<void> {
    await Promise.all(this.running);
  }
}
