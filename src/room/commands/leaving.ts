// Commands for when somebody leaves a running match, or comes back.
import type { Ending } from '../../engine/ending.ts';
import type { Seat } from '../../engine/game.ts';
import { Refused } from '../../engine/refused.ts';
import type { CommandOf } from '../../protocol/commands.ts';
import { endingDue, endingIfLeft, isAbortable, isOverdue, mayVoteToEnd, playersOf } from '../fair-play.ts';
import type { LeavingReason, TableEntry } from '../log/entries.ts';
import { namedBot } from '../opening.ts';
import { isRated, seatOf } from '../state/table-state.ts';
import { seatNames } from '../sync/names.ts';
import {
  type CommandContext,
  type CommandPlan,
  notice,
  ownerOf,
  ownName,
  type RoomSnapshot,
  requireOwner,
  requirePlayer,
  requirePlaying,
  requireRealSeat,
  requireSeat,
} from './context.ts';

const STAND_IN_LEVEL = 'normal';

type Step = Required<Pick<CommandPlan, 'table' | 'room'>>;

function endingText(ending: Ending, names: readonly string[]): string {
  switch (ending.kind) {
    case 'resignation':
      return `${names[ending.seat]} resigned.`;
    case 'abandonment':
      return `${names[ending.seat]} left the match, and loses it.`;
    case 'vote':
      return 'The players agreed to end the game.';
    case 'aborted':
      return 'The match was aborted before everybody had moved. It is rated for nobody.';
    case 'deserted':
      return 'Everybody left, so the match has ended.';
    case 'tooLong':
      return 'The match reached its greatest length, and ends with no winner.';
  }
}

export function ended(situation: RoomSnapshot, ending: Ending): Step {
  const { header, room } = situation;
  const names = seatNames({ ...header, seats: isRated(header) ? header.starters : header.seats }, room);
  return { table: [{ type: 'ended', ending }], room: [notice(situation, endingText(ending, names))] };
}

/** The ending that these entries bring about, stored with them. Null if play goes on. */
function endedBy(situation: RoomSnapshot, entries: TableEntry[]): Step | null {
  const ending = endingDue(situation.table.preview({ at: situation.services.clock.now(), entries }));
  const end = ending && ended(situation, ending);
  return end && { table: [...entries, ...end.table], room: end.room };
}

/** For a seat whose player has stopped playing: a bot plays until they are back, unless that ends a rated match. */
export function leftUnplayed(situation: RoomSnapshot, seat: Seat): Step {
  const { header, room } = situation;
  const ending = endingIfLeft(header, seat);
  if (ending) return ended(situation, ending);
  const occupant = { ...header.seats[seat], bot: namedBot(STAND_IN_LEVEL, header.seats) };
  const name = seatNames(header, room)[seat];
  const text = isRated(header)
    ? `A bot plays for ${name}, who ranks last unless they come back.`
    : `A bot plays for ${name} until they are back.`;
  return { table: [{ type: 'seated', seat, occupant }], room: [notice(situation, text)] };
}

export function standIn(context: CommandContext, { seat }: CommandOf<'standIn'>): CommandPlan {
  const { header, table, person, services } = context;
  if (ownerOf(context) !== person.id) requireSeat(context);
  requirePlaying(context);
  requireRealSeat(context, seat);
  const holder = header.seats[seat].person;
  if (holder === null || header.seats[seat].bot) return {};
  if (seatOf(header, person.id) === seat) {
    if (isRated(header)) throw new Refused('rated', 'In a rated match you cannot have a bot play for you.');
    return leftUnplayed(context, seat);
  }
  const clocked = header.settings.clock.kind !== 'none';
  if (isRated(header) && clocked)
    throw new Refused('rated', 'In a rated match a bot takes over only when a clock keeps running out.');
  if (context.absence(holder) === 0) throw new Refused('notAway', 'That player is still here.');
  if (isOverdue(table.state, seat, services.clock.now())) return leftUnplayed(context, seat);
  if (header.pausedAt !== null) throw new Refused('notOverdue', 'Nobody is overdue while the game is paused.');
  if (clocked) throw new Refused('notOverdue', 'A bot can take over once that player’s time has run out.');
  if (isRated(header)) throw new Refused('notOverdue', 'That player has a day for each move of this rated match.');
  throw new Refused('notOverdue', 'A bot can take over once the game has waited five minutes for that player.');
}

export function reclaimSeat(context: CommandContext): CommandPlan {
  const seat = requirePlayer(context);
  const { header, person } = context;
  if (!header.seats[seat].bot) return {};
  const occupant = { person: person.id, bot: null };
  return { table: [{ type: 'seated', seat, occupant }], room: [notice(context, `${ownName(context)} is back.`)] };
}

/** A bot plays the seat until a substitute takes it, unless the match ends with this. `room` then says how. */
export function seatGivenUp(situation: RoomSnapshot, seat: Seat, reason: LeavingReason): Step {
  const { header } = situation;
  // The last to stay in a rated match has nobody to play against, and must not rank with those who left.
  if (isRated(header) && !isAbortable(header) && playersOf(header).length === 1)
    return ended(situation, { kind: 'deserted' });
  const bot = header.seats[seat].bot ?? namedBot(STAND_IN_LEVEL, header.seats);
  const table: TableEntry[] = [{ type: 'seatGivenUp', seat, bot, reason }];
  return endedBy(situation, table) ?? { table, room: [] };
}

export function giveUpSeat(context: CommandContext): CommandPlan {
  const step = seatGivenUp(context, requirePlayer(context), 'left');
  if (step.room.length > 0) return step;
  const text = `${ownName(context)} left the game. A bot plays the seat until somebody takes it.`;
  return { table: step.table, room: [notice(context, text)] };
}

/** It ends a duel. With more seats the others play on, so it comes to giving up the seat. */
export function resign(context: CommandContext): CommandPlan {
  const seat = requirePlayer(context);
  const { header } = context;
  if (isAbortable(header)) return leftUnplayed(context, seat);
  return header.seats.length > 2 ? giveUpSeat(context) : ended(context, { kind: 'resignation', seat });
}

export function voteToEnd(context: CommandContext, { agree }: CommandOf<'voteToEnd'>): CommandPlan {
  if (agree && playersOf(context.header).length === 0) {
    requireOwner(context, 'end a match of bots');
    requirePlaying(context);
    return ended(context, { kind: 'vote' });
  }
  const seat = requirePlayer(context);
  if (agree && !mayVoteToEnd(context.header))
    throw new Refused('tooFewPlayers', 'Too many players were removed for the rest to end this match by vote.');
  const table: TableEntry[] = [{ type: 'votedToEnd', seat, agree }];
  const end = endedBy(context, table);
  if (end) return end;
  if (agree === context.header.votesToEnd.includes(seat)) return {};
  const name = ownName(context);
  const text = agree ? `${name} asks to end the game.` : `${name} no longer asks to end the game.`;
  return { table, room: [notice(context, text)] };
}
