import { type ReactNode, useEffect } from 'react';
import { LIMITS } from '../../../protocol/limits.ts';
import { useStore } from '../../lib/store.ts';
import { type Draft, isSaved, noteOf } from '../../notes/note-sync.ts';
import { useRoom } from '../context/context.ts';

const REFRESH_MS = 10_000;

function statusOf(draft: Draft, link: 'loading' | 'live' | 'failed'): string {
  if (draft.text.length > LIMITS.noteLength)
    return 'With what you wrote on another device, this is too long to save. Shorten it.';
  if (link === 'failed')
    return 'The server cannot be reached. What you type is kept on this device, and saved when it is back.';
  if (!isSaved(draft)) return 'Not saved yet…';
  return link === 'loading' ? 'Fetching your notes…' : 'Saved. Only you can read this.';
}

/** A player's private note on a table. It is saved as it is typed, and follows them to any device. */
export function Notes({ table }: { table: string }): ReactNode {
  const note = noteOf(useRoom().scene.you?.id ?? '', table);
  const draft = useStore(note.draft);
  const link = useStore(note.link);

  useEffect(() => {
    const refresh = (): void => void (document.hidden || note.sync());
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    addEventListener('focus', refresh);
    return () => {
      clearInterval(timer);
      removeEventListener('focus', refresh);
      note.saveNow();
    };
  }, [note]);

  return (
    <div className="th-stack">
      <textarea
        className="th-input notes"
        aria-label="My notes"
        dir="auto"
        rows={5}
        maxLength={LIMITS.noteLength}
        value={draft.text}
        onChange={(event) => note.type(event.target.value)}
      />
      <p className="th-hint">{statusOf(draft, link)}</p>
    </div>
  );
}
