// The names that a room shows. Those that read alike are told apart by a tag.

import { isRecord } from '../../engine/json.ts';
import { msg } from '../../i18n/messages.ts';
import type { Name, Phrase } from '../../i18n/phrase.ts';
import { plainText } from '../../i18n/translate.ts';
import { distinctNames } from '../../protocol/names.ts';
import type { ChatLine, Person } from '../../protocol/scene.ts';
import type { RoomState } from './room-state.ts';
import type { Header } from './table-state.ts';

const known = new WeakMap<RoomState['people'], ReadonlyMap<string, string>>();

const apart = (room: RoomState, people: Iterable<Person>): Map<string, string> =>
  distinctNames(people, (id) => room.deleted.includes(id));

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

/** Stands for a person in a stored phrase. The log then holds no name that their deletion would have to erase. */
export const personRef = (person: string): Name & { person: string } => ({ name: '', person });

export function seatRefs(seats: Header['seats']): Name[] {
  return seats.map(({ person, bot }) => (person === null ? { name: bot?.name ?? '' } : personRef(person)));
}

/** A copy of a phrase, with each part replaced for which `replace` gives something. */
export function replaceParts(phrase: Phrase, replace: (part: Record<string, unknown>) => Phrase | false): Phrase {
  return JSON.parse(JSON.stringify(phrase), (_key, part: unknown) => (isRecord(part) && replace(part)) || part);
}

/** A stored line with everybody's present name, since a namesake may have arrived after it. */
export function shownLine(room: RoomState, line: ChatLine): ChatLine {
  const names = namesIn(room);
  if (line.person !== null) return { ...line, name: names.get(line.person) ?? line.name };
  if (line.phrase === undefined) return line;
  const nameOf = (id: string): Phrase =>
    room.deleted.includes(id) ? msg('room.deletedPlayer') : { name: names.get(id) ?? '' };
  const phrase = replaceParts(
    line.phrase,
    ({ name, person }) => name === '' && typeof person === 'string' && nameOf(person),
  );
  return { ...line, phrase, text: plainText(phrase) };
}
