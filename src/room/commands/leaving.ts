// Commands for when somebody leaves a running match, or comes back.

import type { Ending } from '../../engine/ending.ts';
import type { Seat } from '../../engine/game.ts';
import { refusal } from '../../engine/refused.ts';
import { msg } from '../../i18n/messages.ts';
import type { CommandOf } from '../../protocol/commands.ts';
import type { CommandPlan, LeavingReason, TableEntry } from '../entries.ts';
import { namedBot } from '../opening.ts';
import {
  endingDue,
  endingIfLeft,
  isAbortable,
  isOverdue,
  mayVoteToEnd,
  ownerOf,
  playersOf,
} from '../state/fair-play.ts';
import { seatRefs } from '../state/names.ts';
import { isRated, seatOf } from '../state/table-state.ts';
import {
  type CommandContext,
  notice,
  type RoomSnapshot,
  requireOwner,
  requirePlayer,
  requirePlaying,
  requireRealSeat,
  requireSeat,
  sender,
} from './context.ts';

const STAND_IN_LEVEL = 'normal';

type LeavingPlan = Required<Pick<CommandPlan, 'table' | 'room'>>;

export function ended(snapshot: RoomSnapshot, ending: Ending): LeavingPlan {
  const { header } = snapshot;
  const players = seatRefs(isRated(header) ? header.starters : header.seats);
  const text =
    ending.kind === 'resignation' || ending.kind === 'abandonment'
      ? msg(`notice.ended.${ending.kind}`, { player: players[ending.seat] })
      : msg(`notice.ended.${ending.kind}`);
  return { table: [{ type: 'ended', ending }], room: [notice(snapshot, text)] };
}

/** The ending that these entries bring about, stored with them. Null if play goes on. */
function endedBy(snapshot: RoomSnapshot, entries: TableEntry[]): LeavingPlan | null {
  const ending = endingDue(snapshot.table.preview({ at: snapshot.services.clock.now(), entries }));
  const end = ending && ended(snapshot, ending);
  return end && { table: [...entries, ...end.table], room: end.room };
}

/** For a seat whose player has stopped playing: a bot plays until they are back, unless that ends a rated match. */
export function leftUnplayed(snapshot: RoomSnapshot, seat: Seat): LeavingPlan {
  const { header } = snapshot;
  const ending = endingIfLeft(header, seat);
  if (ending) return ended(snapshot, ending);
  const occupant = { ...header.seats[seat], bot: namedBot(STAND_IN_LEVEL, header.seats) };
  const text = msg(isRated(header) ? 'notice.standInRated' : 'notice.standIn', {
    player: seatRefs(header.seats)[seat],
  });
  return { table: [{ type: 'seated', seat, occupant }], room: [notice(snapshot, text)] };
}

export function standIn(context: CommandContext, { seat }: CommandOf<'standIn'>): CommandPlan {
  const { header, table, person, services } = context;
  if (ownerOf(context) !== person.id) requireSeat(context);
  requirePlaying(context);
  requireRealSeat(context, seat);
  const holder = header.seats[seat].person;
  if (holder === null || header.seats[seat].bot) return {};
  if (seatOf(header, person.id) === seat) {
    if (isRated(header)) throw refusal(403, 'rated.standIn');
    return leftUnplayed(context, seat);
  }
  const clocked = header.settings.clock.kind !== 'none';
  if (isRated(header) && clocked) throw refusal(403, 'rated.takeOver');
  if (context.absence(holder) === 0) throw refusal(422, 'notAway');
  if (isOverdue(table.state, seat, services.clock.now())) return leftUnplayed(context, seat);
  if (header.pausedAt !== null) throw refusal(422, 'notOverdue.paused');
  if (clocked) throw refusal(422, 'notOverdue.clock');
  if (isRated(header)) throw refusal(422, 'notOverdue.day');
  throw refusal(422, 'notOverdue.wait');
}

export function reclaimSeat(context: CommandContext): CommandPlan {
  const seat = requirePlayer(context);
  const { header, person } = context;
  if (!header.seats[seat].bot) return {};
  const occupant = { person: person.id, bot: null };
  return { table: [{ type: 'seated', seat, occupant }], room: [notice(context, msg('notice.back', sender(context)))] };
}

/** A bot plays the seat until a substitute takes it, unless the match ends with this. `room` then says how. */
export function seatGivenUp(snapshot: RoomSnapshot, seat: Seat, reason: LeavingReason): LeavingPlan {
  const { header } = snapshot;
  // The last to stay in a rated match has nobody to play against, and must not rank with those who left.
  if (isRated(header) && !isAbortable(header) && playersOf(header).length === 1)
    return ended(snapshot, { kind: 'deserted' });
  const bot = header.seats[seat].bot ?? namedBot(STAND_IN_LEVEL, header.seats);
  const table: TableEntry[] = [{ type: 'seatGivenUp', seat, bot, reason }];
  return endedBy(snapshot, table) ?? { table, room: [] };
}

export function giveUpSeat(context: CommandContext): CommandPlan {
  const plan = seatGivenUp(context, requirePlayer(context), 'left');
  if (plan.room.length > 0) return plan;
  const text = msg('notice.left', sender(context));
  return { table: plan.table, room: [notice(context, text)] };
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
    requireOwner(context, 'endBots');
    requirePlaying(context);
    return ended(context, { kind: 'vote' });
  }
  const seat = requirePlayer(context);
  if (agree && !mayVoteToEnd(context.header)) throw refusal(422, 'tooFewPlayers');
  const table: TableEntry[] = [{ type: 'votedToEnd', seat, agree }];
  const end = endedBy(context, table);
  if (end) return end;
  if (agree === context.header.votesToEnd.includes(seat)) return {};
  const text = msg(agree ? 'notice.votedToEnd' : 'notice.voteWithdrawn', sender(context));
  return { table, room: [notice(context, text)] };
}
