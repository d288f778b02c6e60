import { type ReactNode, useEffect, useRef, useState } from 'react';
import { LIMITS } from '../../protocol/limits.ts';
import type { Note } from '../../protocol/slow-play.ts';
import { client } from '../site/session.ts';
import { attempt } from '../site/Toasts.tsx';

const SAVE_AFTER_MS = 700;

/** Saves go one at a time, so the last one stands. They outlive the menu, and a note is read only after them. */
let saving: Promise<unknown> = Promise.resolve();

/** A player's private note on a table. It is saved as it is typed, and follows them to any device. */
export function Notes({ table }: { table: string }): ReactNode {
  const path = `/api/tables/${table}/note`;
  const [text, setText] = useState<string | null>(null);
  const [stored, setStored] = useState<string | null>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const saveNow = useRef<(() => void) | null>(null);

  useEffect(() => {
    const read = saving.then(() => client.request<Note>('GET', path));
    attempt(
      read.then((note) => {
        setText(note.text);
        setStored(note.text);
      }),
    );
    return () => saveNow.current?.();
  }, [path]);

  const change = (typed: string): void => {
    setText(typed);
    clearTimeout(timer.current);
    saveNow.current = () => {
      clearTimeout(timer.current);
      saveNow.current = null;
      saving = saving.then(() => attempt(client.request('PUT', path, { text: typed }).then(() => setStored(typed))));
    };
    timer.current = setTimeout(saveNow.current, SAVE_AFTER_MS);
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
      <p className="th-hint">{text === stored ? 'Saved. Only you can read this.' : 'Not saved yet…'}</p>
    </div>
  );
}
