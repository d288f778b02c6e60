import type { Seat } from '../../engine/game.ts';
import { Refused, refusal } from '../../engine/refused.ts';
import { msg } from '../../i18n/messages.ts';
import type { Message, Name } from '../../i18n/phrase.ts';
import type { Person } from '../../protocol/scene.ts';
import type { Said } from '../entries.ts';
import type { Table } from '../log/table.ts';
import type { Services } from '../services.ts';
import { ownerOf } from '../state/fair-play.ts';
import { personRef } from '../state/names.ts';
import type { RoomState } from '../state/room-state.ts';
import { type Header, seatOf } from '../state/table-state.ts';

/** A room and a table as they are stored. */
export interface RoomSnapshot {
  code: string;
  room: RoomState;
  table: Table;
  header: Header;
  services: Services;
  present: ReadonlyMap<string, Person>;
  /** Milliseconds since a person was last heard from, or 0 while they are connected. */
  absence(person: string): number;
}

export interface CommandContext extends RoomSnapshot {
  /** From the connection's identity, never from the message. */
  person: Person;
}

/** The parameters of a notice about the command's sender. */
export const sender = ({ person }: CommandContext): { player: Name } => ({ player: personRef(person.id) });

type OwnerAction =
  'seatBot' | 'clearSeat' | 'swapSeats' | 'configure' | 'start' | 'endBots' | 'list' | 'remove' | 'passRoom';

export function requireOwner(context: CommandContext, action: OwnerAction): void {
  if (ownerOf(context) !== context.person.id)
    throw new Refused('notOwner', msg(`ownerOnly.${action}`), { status: 403 });
}

export function requireOpen({ header }: CommandContext): void {
  if (header.stage !== 'open') throw refusal(409, 'alreadyStarted');
}

export function requirePlaying({ header }: CommandContext): void {
  if (header.stage === 'finished') throw refusal(409, 'matchOver');
  if (header.stage !== 'playing') throw refusal(409, 'notStarted');
}

export function requireSeat({ header, person }: CommandContext): Seat {
  const seat = seatOf(header, person.id);
  if (seat === null) throw refusal(403, 'notSeated');
  return seat;
}

/** The seat of somebody who is playing a running match. */
export function requirePlayer(context: CommandContext): Seat {
  const seat = requireSeat(context);
  requirePlaying(context);
  return seat;
}

export function requireRealSeat({ header }: CommandContext, seat: Seat): void {
  const last = header.seats.length - 1;
  if (seat > last) throw refusal(422, 'noSuchSeat', { seat, last });
}

/** A chat line from the table itself. */
export function notice({ services }: RoomSnapshot, phrase: Message): Said {
  return { type: 'said', line: { id: services.entropy(6), kind: 'notice', person: null, name: '', text: '', phrase } };
}
