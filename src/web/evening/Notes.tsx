import { type ReactNode, useEffect, useRef, useState } from 'react';
import { LIMITS } from '../../protocol/limits.ts';
import type { Note } from '../../protocol/slow-play.ts';
import { client } from '../site/session.ts';
import { attempt } from '../site/Toasts.tsx';

const SAVE_AFTER_MS = 700;

/** A player's private note on a table. It is saved as it is typed, and follows them to any device. */
export function Notes({ table }: { table: string }): ReactNode {
  const path = `/api/tables/${table}/note`;
  const [text, setText] = useState<string | null>(null);
  const [saved, setSaved] = useState(true);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const saving = useRef<Promise<unknown>>(Promise.resolve());

  useEffect(() => {
    attempt(client.request<Note>('GET', path).then((note) => setText(note.text)));
  }, [path]);

  // The timer outlives the menu, so closing it loses nothing. Saves go one at a time, so the last one stands.
  const change = (typed: string): void => {
    setText(typed);
    setSaved(false);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => {
      saving.current = saving.current.then(() => attempt(client.request('PUT', path, { text: typed }))).then(setSaved);
    }, SAVE_AFTER_MS);
  };

  return (
    <div className="th-stack">
      <textarea
        className="th-input notes"
        aria-label="My notes"
        dir="auto"
        rows={5}
        maxLength={LIMITS.noteLength}
        disabled={text === null}
        value={text ?? ''}
        onChange={(event) => change(event.target.value)}
      />
      <p className="th-hint">{saved ? 'Saved. Only you can read this.' : 'Not saved yet…'}</p>
    </div>
  );
}
