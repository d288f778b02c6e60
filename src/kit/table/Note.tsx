import { type ReactNode, useId, useLayoutEffect, useState, useSyncExternalStore } from 'react';
import { createPortal } from 'react-dom';
import { t } from '../../i18n/translate.ts';
import { classes } from '../classes.ts';
import { Button } from '../controls/Button.tsx';
import { Scroller } from '../controls/Scroller.tsx';

/** The most pressing first. */
const KINDS = ['lesson', 'answer', 'recap', 'tip', 'remark'] as const;
type NoteKind = (typeof KINDS)[number];

// One table is on show at a time, and notes also come from outside its layout, so this is not a context.
let place: HTMLElement | null = null;
const waiting = new Map<string, NoteKind>();
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function changed(): void {
  for (const listener of listeners) listener();
}

function setPlace(element: HTMLElement | null): void {
  place = element;
  changed();
}

/** The newest note of the most pressing kind. */
function shownNote(): string | undefined {
  return [...waiting].reverse().sort(([, a], [, b]) => KINDS.indexOf(a) - KINDS.indexOf(b))[0]?.[0];
}

/** Where the table shows its one note. `children` stand there while there is none. */
export function NotePlace({ children }: { children?: ReactNode }): ReactNode {
  return (
    <div className="th-notes">
      <div ref={setPlace} className="th-note-place" aria-live="polite" />
      {children}
    </div>
  );
}

interface NoteProps {
  /** An `answer` to what I just did goes before a `recap`, a `tip` and a `remark`. The others wait. */
  kind: NoteKind;
  /** Names it for a screen reader. */
  label?: string;
  /** Take the place of the close button. */
  buttons?: ReactNode;
  onClose?(): void;
  className?: string;
  children: ReactNode;
}

/** A few words in the table's place for them, wherever it is rendered. A new `key` brings back one that was closed. */
export function Note({ kind, label, buttons, onClose, className, children }: NoteProps): ReactNode {
  const id = useId();
  const [closed, setClosed] = useState(false);
  useLayoutEffect(() => {
    if (closed) return;
    waiting.set(id, kind);
    changed();
    return () => {
      waiting.delete(id);
      changed();
    };
  }, [id, kind, closed]);
  const target = useSyncExternalStore(
    subscribe,
    () => (shownNote() === id ? place : null),
    () => null,
  );
  if (!target) return null;

  const close = (): void => {
    setClosed(true);
    onClose?.();
  };
  return createPortal(
    <aside className={classes('th-note', `is-${kind}`, className)} aria-label={label}>
      <Scroller className="th-note-text">{children}</Scroller>
      <div className="th-note-buttons">
        {buttons ?? <Button tone="quiet" size="small" icon="close" aria-label={t('kit.note.close')} onClick={close} />}
      </div>
    </aside>,
    target,
  );
}
