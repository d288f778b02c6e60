import { LIMITS } from '../../protocol/limits.ts';
import { DELETED_NAME } from '../../protocol/names.ts';
import type { Settings } from '../../protocol/settings.ts';
import type { RoomEntry, RoomOpened, RoomPerson, Said } from '../entries.ts';
import { isErasedWith } from './deleted-users.ts';

/** A room after some position of its log. It never changes. */
export interface RoomState extends Omit<RoomOpened, 'type'> {
  /** Everybody who has taken part, by id. Those who only watch leave no trace. */
  people: ReadonlyMap<string, RoomPerson>;
  removed: readonly string[];
  /** Those whose data was deleted. They count as removed too. */
  deleted: readonly string[];
  chat: readonly Said[];
  /** The tally of the tables before this one. */
  wins: Readonly<Record<string, number>>;
  matchesPlayed: number;
  /** By game, the options that it had when the room turned to another. */
  options: ReadonlyMap<string, Settings['options']>;
  /** Who has asked to play the present, rated table again. */
  rematch: readonly string[];
}

export function openedRoom({ owner, listed, host, table }: RoomOpened): RoomState {
  return {
    owner,
    listed,
    host,
    table,
    people: new Map(),
    removed: [],
    deleted: [],
    chat: [],
    wins: {},
    matchesPlayed: 0,
    options: new Map(),
    rematch: [],
  };
}

export function advanceRoom(room: RoomState, entry: RoomEntry): RoomState {
  switch (entry.type) {
    case 'opened':
      throw new Error('The log opens its room twice.');
    case 'arrived': {
      const { id, avatar = room.people.get(id)?.avatar } = entry.person;
      return { ...room, people: new Map(room.people).set(id, avatar ? { ...entry.person, avatar } : entry.person) };
    }
    case 'optionsKept':
      return { ...room, options: new Map(room.options).set(entry.game, entry.options) };
    case 'said':
      return { ...room, chat: [...room.chat.slice(1 - LIMITS.chatLinesKept), entry] };
    case 'movedOn': {
      const wins = { ...room.wins };
      for (const person of entry.winners) wins[person] = (wins[person] ?? 0) + 1;
      return { ...room, table: entry.table, wins, matchesPlayed: room.matchesPlayed + 1, rematch: [] };
    }
    case 'askedForRematch':
      return { ...room, rematch: [...room.rematch, entry.person] };
    case 'listed':
      return { ...room, listed: entry.listed };
    case 'removed':
      return { ...room, removed: [...room.removed, entry.person] };
    case 'forgotten': {
      const id = entry.person;
      return {
        ...room,
        people: new Map(room.people).set(id, { id, name: DELETED_NAME }),
        removed: [...room.removed, id],
        deleted: [...room.deleted, id],
        chat: room.chat.filter(({ line }) => !isErasedWith(id, line)),
      };
    }
    case 'passedOn':
      return { ...room, owner: entry.owner };
    default:
      throw new Error(
        `The log holds an entry that this release does not know: ${(entry satisfies never as { type: string }).type}`,
      );
  }
}

export function mayRead({ onlyFor, notFor }: Said, person: string | undefined): boolean {
  if (onlyFor) return person !== undefined && onlyFor.includes(person);
  return person === undefined || !notFor?.includes(person);
}
