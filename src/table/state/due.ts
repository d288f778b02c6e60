// When a table acts unasked, and when it sleeps.
import { endingDue } from '../fair-play.ts';
import { botsPlayAlone, type Header, type TableState, WATCH_MS } from './table-state.ts';

/** When the table must next act unasked: for its start or end, a pause, a clock, a window or a bot. */
export function dueAt(state: TableState): number | null {
  const { header, timing } = state;
  if (endingDue(state)) return 0;
  if (isAtRest(header)) return header.pauseEndsAt;
  let due = header.startsAt;
  for (const turn of timing.turns) {
    const at = header.seats[turn.decision.seat].bot ? turn.botAt : turn.deadline;
    if (at !== null && (due === null || at < due)) due = at;
  }
  return due;
}

export const isAtRest = ({ pausedAt, asleep }: Header): boolean => pausedAt !== null || asleep;

/** Whether a look at the table should be stored. That is how every node learns that its bots have an audience. */
export function wantsWatching(header: Header, now: number): boolean {
  if (header.stage !== 'playing' || header.pausedAt !== null || !botsPlayAlone(header)) return false;
  return header.asleep || header.watchedUntil - now < WATCH_MS / 2;
}
