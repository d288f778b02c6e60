import { storageIfAllowed } from '../lib/storage.ts';

/** Where this browser keeps a note until the server has it. */
export const draftKey = (person: string, table: string): string => `turnhall.note.${person}.${table}`;

export function tablesWithDrafts(person: string): string[] {
  const prefix = draftKey(person, '');
  return Object.keys(storageIfAllowed() ?? {}).flatMap((key) =>
    key.startsWith(prefix) ? key.slice(prefix.length) : [],
  );
}
