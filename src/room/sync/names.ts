// The names that a room shows. Those that read alike are told apart by a tag.
import { distinctNames } from '../../protocol/names.ts';
import type { ChatLine, Person } from '../../protocol/scene.ts';
import type { RoomState } from '../state/room-state.ts';
import type { Header } from '../state/table-state.ts';

const known = new WeakMap<RoomState['people'], ReadonlyMap<string, string>>();

const apart = (room: RoomState, people: Iterable<Person>): Map<string, string> =>
  distinctNames(people, (id) => room.forgotten.includes(id));

/** By id: everybody who has taken part, and `others`, who may be new to the room or have a new name. */
export function namesIn(room: RoomState, others: readonly Person[] = []): ReadonlyMap<string, string> {
  const fresh = others.filter(({ id, name }) => room.people.get(id)?.name !== name);
  if (fresh.length > 0) return apart(room, [...room.people.values(), ...fresh]);
  const names = known.get(room.people) ?? apart(room, room.people.values());
  known.set(room.people, names);
  return names;
}

export const nameIn = (room: RoomState, person: Person): string => namesIn(room, [person]).get(person.id) ?? '';

export function seatNames({ seats }: Header, room: RoomState): string[] {
  const names = namesIn(room);
  return seats.map(({ person, bot }) => (person === null ? bot?.name : names.get(person)) ?? '');
}

/** A line under its speaker's present name, since a namesake may have come since. */
export function shownLine(room: RoomState, line: ChatLine): ChatLine {
  const name = line.person === null ? undefined : namesIn(room).get(line.person);
  return name === undefined || name === line.name ? line : { ...line, name };
}
