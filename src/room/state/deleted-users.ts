// What a room does when somebody's data is deleted.
import { DELETED_NAME } from '../../protocol/names.ts';
import type { ChatLine } from '../../protocol/scene.ts';
import type { RoomEntry } from '../entries.ts';

/** A deleted person's own lines go. So do notices and remarks that were stored as English, which may hold their name. */
export function isErasedWith(person: string, line: ChatLine): boolean {
  return line.person === person || (line.person === null && line.phrase === undefined);
}

/** Stored entries without a person's name and words. */
export function withoutUser(entries: readonly RoomEntry[], person: string): RoomEntry[] {
  return entries.flatMap((entry): RoomEntry[] => {
    if (entry.type === 'said' && isErasedWith(person, entry.line)) return [];
    if (entry.type === 'arrived' && entry.person.id === person)
      return [{ ...entry, person: { id: person, name: DELETED_NAME } }];
    return [entry];
  });
}
