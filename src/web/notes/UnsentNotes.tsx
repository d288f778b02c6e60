import { useEffect } from 'react';
import { useCurrentUser } from '../api/session.ts';
import { tablesWithDrafts } from './note-keys.ts';

/** Sends the notes that an earlier page could not, whether or not their table is opened again. */
export function UnsentNotes(): null {
  const person = useCurrentUser({ cachedOnly: true })?.person?.id;
  useEffect(() => {
    if (!person) return;
    for (const table of tablesWithDrafts(person))
      import('./note-sync.ts').then(
        ({ noteOf }) => noteOf(person, table).sync(),
        // The draft stays for the next page.
        () => undefined,
      );
  }, [person]);
  return null;
}
