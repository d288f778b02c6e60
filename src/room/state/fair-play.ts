// The rules that keep results fair, for every game and host. The docs state the same rules for players.
// They only judge a table's state: the commands and the scheduler act on what they say.
import type { Ending } from '../../engine/ending.ts';
import type { Seat } from '../../engine/game.ts';
import type { Settings } from '../../protocol/settings.ts';
import type { RoomState } from './room-state.ts';
import { type Header, isFree, isRated, type TableState } from './table-state.ts';

const MINUTE_MS = 60_000;

export const FAIR_PLAY = {
  /** What each player of a rated match may use. */
  pauses: 3,
  pauseMs: 5 * MINUTE_MS,
  gifts: 3,
  /** Time-outs in a row that count as leaving. */
  timeOuts: 3,
  timeOutsInRatedDuel: 2,
  /** One time-out is enough in a rated duel if its player has been away for this long. */
  awayMs: 30_000,
  /** With no clock, a seat is overdue after this long. */
  overdueMs: 5 * MINUTE_MS,
  /** The same for a rated match that an earlier release began with no clock. */
  ratedOverdueMs: 24 * 60 * MINUTE_MS,
  /** The greatest length of a match, counting actions that were taken back. */
  actions: 20_000,
} as const;

const seatsWhere = ({ seats }: Header, holds: (occupant: Header['seats'][number]) => boolean): Seat[] =>
  seats.flatMap((occupant, seat) => (holds(occupant) ? [seat] : []));

/** Whoever holds a seat, also while a bot stands in for them. */
export const playersOf = ({ seats }: Header): string[] => seats.flatMap(({ person }) => person ?? []);

/** A room whose owner has deleted their data is run by its first player, as soon as it has one. */
export function ownerOf({ room, header }: { room: RoomState; header: Header }): string {
  if (!room.removed.includes(room.owner)) return room.owner;
  return playersOf(header).find((player) => !room.removed.includes(player)) ?? room.owner;
}

export const isRatedDuel = (header: Header): boolean => isRated(header) && header.seats.length === 2;

// Nobody is dealt into a rated match unasked, and it always has a clock.

export function canBeRated({ staging, stage, seats, starters }: Header, room: RoomState): boolean {
  return room.host === 'server' && !staging && (stage === 'open' ? seats : starters).every(({ bot }) => !bot);
}

export function withRatedClock(settings: Settings): Settings {
  return settings.rated && settings.clock.kind === 'none'
    ? { ...settings, clock: { kind: 'live', scale: 1 } }
    : settings;
}

/** The players who have not agreed to the table's present terms. Whoever starts it agrees by doing so. */
export function awaitsConsent(header: Header, starter: string | null): string[] {
  if (header.stage !== 'open' || !isRated(header)) return [];
  return playersOf(header).filter((person) => person !== starter && !header.consents.includes(person));
}

// Leaving a rated match aborts it until everybody has moved. Later it loses a duel at once.

export function isAbortable(header: Header): boolean {
  return header.stage === 'playing' && header.moved.length < header.seats.length && isRated(header);
}

/** How the match ends if a seat's player leaves it. Null means that a bot takes over. */
export function endingIfLeft(header: Header, seat: Seat): Ending | null {
  if (isAbortable(header)) return { kind: 'aborted', seats: [seat] };
  return isRatedDuel(header) ? { kind: 'abandonment', seat } : null;
}

export const timeOutsOf = (header: Header, seat: Seat): number => header.lapses[seat]?.length ?? 0;

/** At the last of them, the seat's player has left. */
export function timeOutsLeft(header: Header, seat: Seat): number {
  if (isAbortable(header)) return 1;
  const allowed = isRatedDuel(header) ? FAIR_PLAY.timeOutsInRatedDuel : FAIR_PLAY.timeOuts;
  return Math.max(1, allowed - timeOutsOf(header, seat));
}

/** Whether a time-out needs no second: its player is not there to see the warning. */
export function hasWalkedAway(header: Header, absenceMs: number): boolean {
  return isRatedDuel(header) && (header.settings.clock.kind === 'days' || absenceMs >= FAIR_PLAY.awayMs);
}

// Nobody ends a match alone, or takes another's seat.

/** Whether the others may have a bot play for a seat. */
export function isOverdue({ header, timing }: TableState, seat: Seat, now: number): boolean {
  if (header.pausedAt !== null) return false;
  if (header.settings.clock.kind !== 'none') return !isRated(header) && timeOutsOf(header, seat) > 0;
  const patience = isRated(header) ? FAIR_PLAY.ratedOverdueMs : FAIR_PLAY.overdueMs;
  const late = timing.turns.filter(({ since }) => now - since >= patience);
  // When only hidden decisions are open, the answer must not tell whose they are.
  if (timing.turns.every(({ decision }) => decision.hidden)) return late.length > 0;
  return late.some(({ decision }) => decision.seat === seat && !decision.hidden);
}

/** Removing the others must not leave the owner free to decide. Substitutes do not count: anybody can make one. */
function outnumberRemoved(header: Header): boolean {
  const removed = header.gone.filter(({ reason }) => reason === 'removed').length;
  return removed === 0 || startersLeft(header) > removed;
}

function startersLeft(header: Header): number {
  return playersOf(header).filter((player) => header.starters.some(({ person }) => person === player)).length;
}

export const mayVoteToEnd = outnumberRemoved;

/** How somebody without a seat can get this one: by sitting down, by every player's agreement, or not at all. */
export function vacancy(header: Header, room: RoomState, seat: Seat): 'free' | 'onRequest' | null {
  if (header.stage !== 'playing') return isFree(header, seat) ? 'free' : null;
  const leaver = header.gone.findLast((left) => left.seat === seat);
  if (!leaver || header.seats[seat].person !== null) return null;
  // Older logs give no reason, but their room knows who was removed.
  const byChoice = leaver.reason ? leaver.reason === 'left' : !room.removed.includes(leaver.person);
  if (byChoice) return 'free';
  return startersLeft(header) >= 2 && outnumberRemoved(header) ? 'onRequest' : null;
}

// Pauses and gifts of time are few in a rated match. Null means that there is no cap.

const unspent = (header: Header, cap: number, users: readonly Seat[], seat: Seat): number | null =>
  isRated(header) ? cap - users.filter((user) => user === seat).length : null;

export const pausesLeft = (header: Header, seat: Seat): number | null =>
  unspent(header, FAIR_PLAY.pauses, header.pausedBy, seat);

export const giftsLeft = (header: Header, seat: Seat): number | null =>
  unspent(header, FAIR_PLAY.gifts, header.timeGivenBy, seat);

// Every match ends.

function endingByLength({ header, actions }: TableState): Ending | null {
  const length = actions.reduce((sum, count) => sum + count, 0);
  if (length < FAIR_PLAY.actions) return null;
  // Otherwise whoever is losing could void a rated match by making moves and taking them back.
  const seat = isRated(header) ? actions.findIndex((count) => count > (length * 2) / 3) : -1;
  return seat < 0 ? { kind: 'tooLong' } : (endingIfLeft(header, seat) ?? { kind: 'tooLong', seat });
}

/** The ending that a running match has come to, paused or not. */
export function endingDue(state: TableState): Ending | null {
  const { header } = state;
  if (header.stage !== 'playing') return null;
  if (isAbortable(header)) {
    const seats = seatsWhere(header, ({ bot }) => bot !== null);
    if (seats.length > 0) return { kind: 'aborted', seats };
  }
  if (header.gone.length > 0) {
    const givenUp = seatsWhere(header, ({ person }) => person === null);
    if (givenUp.length === header.seats.length) return { kind: 'deserted' };
    if (givenUp.length > 0 && isRatedDuel(header)) return { kind: 'abandonment', seat: givenUp[0] };
  }
  if (header.votesToEnd.length > 0 && mayVoteToEnd(header)) {
    const voters = seatsWhere(header, ({ person }) => person !== null);
    if (voters.every((seat) => header.votesToEnd.includes(seat))) return { kind: 'vote' };
  }
  return endingByLength(state);
}
