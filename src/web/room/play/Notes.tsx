import { type ReactNode, useEffect } from 'react';
import { t } from '../../../i18n/translate.ts';
import { LIMITS } from '../../../protocol/limits.ts';
import { useStore } from '../../lib/store.ts';
import { type Draft, isSaved, noteOf } from '../../notes/note-sync.ts';
import { useRoom } from '../context/context.ts';

const REFRESH_MS = 10_000;

function statusOf(draft: Draft, link: 'loading' | 'live' | 'failed'): string {
  if (draft.text.length > LIMITS.noteLength) return t('table.notesTooLong');
  if (link === 'failed') return t('table.notesOffline');
  if (!isSaved(draft)) return t('table.notSavedYet');
  return link === 'loading' ? t('table.fetchingYourNotes') : t('table.notesSaved');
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
        aria-label={t('table.myNotes')}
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
