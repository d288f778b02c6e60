import type { Seat } from '../../engine/game.ts';
import { Refused } from '../../engine/refused.ts';
import type { Reply } from '../../protocol/commands.ts';
import type { Person } from '../../protocol/scene.ts';
import { playersOf } from '../fair-play.ts';
import type { RoomEntry, Said, TableEntry, TableOpened } from '../log/entries.ts';
import type { Table } from '../log/table.ts';
import type { Services } from '../services.ts';
import type { RoomState } from '../state/room-state.ts';
import { type Header, seatOf } from '../state/table-state.ts';
import { nameIn } from '../sync/names.ts';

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

/** What a command would append. Commands only plan: they change nothing, and refuse by throwing. */
export interface CommandPlan {
  room?: RoomEntry[];
  table?: TableEntry[];
  nextTable?: { id: string; opened: TableOpened };
  reply?: Reply;
}

/** A room whose owner has deleted their data is run by its first player, as soon as it has one. */
export function ownerOf({ room, header }: Pick<RoomSnapshot, 'room' | 'header'>): string {
  if (!room.removed.includes(room.owner)) return room.owner;
  return playersOf(header).find((player) => !room.removed.includes(player)) ?? room.owner;
}

export const ownName = ({ room, person }: CommandContext): string => nameIn(room, person);

export function requireOwner(context: CommandContext, deed: string): void {
  if (ownerOf(context) !== context.person.id) throw new Refused('notOwner', `Only the room's owner can ${deed}.`);
}

export function requireOpen({ header }: CommandContext): void {
  if (header.stage !== 'open') throw new Refused('alreadyStarted', 'This match has already started.');
}

export function requirePlaying({ header }: CommandContext): void {
  if (header.stage === 'finished') throw new Refused('matchOver', 'The match is over.');
  if (header.stage !== 'playing') throw new Refused('notStarted', 'The match has not started yet.');
}

export function requireSeat({ header, person }: CommandContext): Seat {
  const seat = seatOf(header, person.id);
  if (seat === null) throw new Refused('notSeated', 'You have no seat at this table.');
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
  if (seat > last) throw new Refused('noSuchSeat', `There is no seat ${seat}: seats run from 0 to ${last}.`);
}

/** The table's own word in the chat. */
export function notice({ services }: RoomSnapshot, text: string): Said {
  return { type: 'said', line: { id: services.entropy(6), kind: 'notice', person: null, name: '', text } };
}
