// Commands for when somebody leaves a running match, or comes back.
import type { Seat } from '../../engine/game.ts';
import { Refused } from '../../engine/refused.ts';
import type { CommandOf } from '../../protocol/commands.ts';
import type { TableEntry } from '../log/entries.ts';
import { namedBot } from '../opening.ts';
import { type Header, isRated, seatOf } from '../state/table-state.ts';
import { seatNames } from '../viewers/pictures.ts';
import {
  type Context,
  notice,
  type Plan,
  requireOwner,
  requirePlayer,
  requirePlaying,
  requireRealSeat,
  type Situation,
} from './context.ts';

const STAND_IN_LEVEL = 'normal';
/** A bot in a rated seat at the end is its player's loss, so a locked phone must not be enough to put one there. */
const RATED_ABSENCE_MS = 600_000;

/** A bot plays the seat until its holder is back. */
export function botStandsIn(situation: Situation, seat: Seat): Required<Pick<Plan, 'table' | 'room'>> {
  const { header, room } = situation;
  const occupant = { ...header.seats[seat], bot: namedBot(STAND_IN_LEVEL, header.seats) };
  const text = `A bot plays for ${seatNames(header, room)[seat]} until they are back.`;
  return { table: [{ type: 'seated', seat, occupant }], room: [notice(situation, text)] };
}

export function standIn(context: Context, { seat }: CommandOf<'standIn'>): Plan {
  const { header, person } = context;
  const own = seatOf(header, person.id) === seat;
  if (!own) requireOwner(context, "put a bot in another's seat");
  requirePlaying(context);
  requireRealSeat(context, seat);
  const holder = header.seats[seat].person;
  if (holder === null || header.seats[seat].bot) return {};
  if (own && isRated(header)) throw new Refused('rated', 'In a rated match you cannot have a bot play for you.');
  if (!own && isRated(header) && header.settings.clock.kind !== 'none') {
    throw new Refused('rated', 'In a rated match a bot takes over only when a clock keeps running out.');
  }
  if (!own && context.absence(holder) === 0) throw new Refused('notAway', 'That player is still here.');
  if (isRated(header) && context.absence(holder) < RATED_ABSENCE_MS) {
    throw new Refused('rated', 'In a rated match a bot can take over once a player has been away for ten minutes.');
  }
  return botStandsIn(context, seat);
}

export function reclaimSeat(context: Context): Plan {
  const seat = requirePlayer(context);
  const { header, person } = context;
  if (!header.seats[seat].bot) return {};
  const occupant = { person: person.id, bot: null };
  return { table: [{ type: 'seated', seat, occupant }], room: [notice(context, `${person.name} is back.`)] };
}

/** A bot plays the seat until a substitute takes it. */
export function seatGivenUp(header: Header, seat: Seat): TableEntry[] {
  const givenUp: TableEntry = {
    type: 'seatGivenUp',
    seat,
    bot: header.seats[seat].bot ?? namedBot(STAND_IN_LEVEL, header.seats),
  };
  const othersAgreed = voters(header).filter((voter) => voter !== seat);
  const ends =
    othersAgreed.length > 0 && othersAgreed.every((voter) => header.votesToEnd.includes(voter)) && !isRated(header);
  return ends ? [givenUp, { type: 'ended', ending: { kind: 'vote' } }] : [givenUp];
}

export function giveUpSeat(context: Context): Plan {
  const seat = requirePlayer(context);
  const text = `${context.person.name} left the game. A bot plays the seat until somebody takes it.`;
  return { table: seatGivenUp(context.header, seat), room: [notice(context, text)] };
}

/** It ends a duel. With more seats the others play on, so it comes to giving up the seat. */
export function resign(context: Context): Plan {
  const seat = requirePlayer(context);
  if (context.header.seats.length > 2) return giveUpSeat(context);
  const ended: TableEntry = { type: 'ended', ending: { kind: 'resignation', seat } };
  return { table: [ended], room: [notice(context, `${context.person.name} resigned.`)] };
}

/** The seats that people are playing themselves. */
function voters({ seats }: Header): Seat[] {
  return seats.flatMap(({ person, bot }, seat) => (person !== null && bot === null ? [seat] : []));
}

export function voteToEnd(context: Context, { agree }: CommandOf<'voteToEnd'>): Plan {
  const seat = requirePlayer(context);
  const { header, person } = context;
  const table: TableEntry[] = [{ type: 'votedToEnd', seat, agree }];
  if (agree && voters(header).every((voter) => voter === seat || header.votesToEnd.includes(voter))) {
    table.push({ type: 'ended', ending: { kind: 'vote' } });
    return { table, room: [notice(context, 'The players agreed to end the game.')] };
  }
  if (agree === header.votesToEnd.includes(seat)) return {};
  return { table, room: [notice(context, `${person.name} ${agree ? 'asks' : 'no longer asks'} to end the game.`)] };
}
