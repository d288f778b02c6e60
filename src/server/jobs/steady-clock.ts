import { type Clock, systemClock } from '../../room/services.ts';

/** The system's time when the process started, plus the time that has passed. Setting the system clock leaves it alone. */
export const steadyClock: Clock = {
  now: () => Math.round(performance.timeOrigin + performance.now()),
  after: systemClock.after,
};
