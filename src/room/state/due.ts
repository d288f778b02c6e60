// When a table's next automatic step is due, and when the table is suspended.
import { endingDue } from './fair-play.ts';
import { botsPlayAlone, type TableState, WATCH_MS } from './table-state.ts';

/** After this many actions without them, people who hold seats are taken to be out of the game. */
const UNATTENDED_ACTIONS = 1_000;

/** When the table must next act by itself: for its start or end, a pause, a clock, a window or a bot. */
export function dueAt(state: TableState): number | null {
  const { header, timing } = state;
  if (endingDue(state)) return 0;
  if (isAtRest(state)) return header.pauseEndsAt;
  let due = header.startsAt;
  for (const turn of timing.turns) {
    const at = header.seats[turn.decision.seat].bot ? turn.botAt : turn.deadline;
    if (at !== null && (due === null || at < due)) due = at;
  }
  return due;
}

export function noPersonPlays({ header, timing, unattended }: TableState): boolean {
  if (header.stage !== 'playing') return false;
  if (unattended < UNATTENDED_ACTIONS) return botsPlayAlone(header);
  const windowsPassSoon = header.settings.clock.kind !== 'days';
  return timing.turns.every(({ decision }) => header.seats[decision.seat].bot || (decision.window && windowsPassSoon));
}

export function isAtRest(state: TableState): boolean {
  return state.header.pausedAt !== null || (state.header.asleep && noPersonPlays(state));
}

/** Whether to store a `watched` entry, from which every node learns that somebody is watching the bots. */
export function wantsWatching(state: TableState, now: number): boolean {
  const { pausedAt, asleep, watchedUntil } = state.header;
  return pausedAt === null && noPersonPlays(state) && (asleep || watchedUntil - now < WATCH_MS / 2);
}
