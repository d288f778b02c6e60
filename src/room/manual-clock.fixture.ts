import type { Clock } from './services.ts';

/** A clock that moves only when a test moves it. */
export class ManualClock implements Clock {
  private timers = new Set<{ at: number; call: () => void }>();

  /** Waits for work that other threads do for a timer. */
  readonly settlers = new Set<() => Promise<unknown> | undefined>();

  constructor(private time = 1_800_000_000_000) {}

  now() {
    return this.time;
  }

  after(ms: number, call: () => void) {
    const timer = { at: this.time + Math.max(ms, 0), call };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  }

  get pending() {
    return this.timers.size;
  }

  /** Moves on in strides, firing what falls due and letting the work that it starts run. */
  async advance(ms: number, stride = 1_000) {
    const end = this.time + ms;
    do {
      this.time = Math.min(end, this.time + stride);
      for (const timer of [...this.timers].filter(({ at }) => at <= this.time)) {
        if (this.timers.delete(timer)) timer.call();
      }
      for (let turn = 0; turn < 4; turn++) await new Promise(setImmediate);
      for (const settle of this.settlers) await settle();
    } while (this.time < end);
  }
}
