import { createContext, type ReactNode, use, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { t } from '../../i18n/translate.ts';
import { classes } from '../classes.ts';
import { Icon } from '../controls/Icon.tsx';
import { Scroller } from '../controls/Scroller.tsx';

interface DockInfo {
  answers: HTMLElement | null;
  /** Returns what closes the sheet again. */
  openSheet(): () => void;
}

const DockContext = createContext<DockInfo | null>(null);

/** The buttons that answer the open decision. From anywhere in `actions`, they go to the dock's foot and stay in view. */
export function Answers({ children }: { children: ReactNode }): ReactNode {
  const dock = use(DockContext);
  // Outside a dock, or rendered to a string, they have nowhere else to go.
  if (!dock || typeof document === 'undefined') return children;
  return dock.answers && createPortal(children, dock.answers);
}

/** A form in `actions` that may rise over the board of a phone, if it needs the room. A new `key` raises it again. */
export function Sheet({ children }: { children?: ReactNode }): ReactNode {
  const openSheet = use(DockContext)?.openSheet;
  useLayoutEffect(() => openSheet?.(), [openSheet]);
  return children;
}

/** Under or beside the board: the note, a body that scrolls, and the answers, which never do. */
export function Dock({ notes, children }: { notes: ReactNode; children: ReactNode }): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const [answers, setAnswers] = useState<HTMLElement | null>(null);
  const [sheets, setSheets] = useState(0);
  const [lowered, setLowered] = useState(false);
  const [tooTall, setTooTall] = useState(false);
  const [openSheet] = useState(() => () => {
    setSheets((count) => count + 1);
    setLowered(false);
    return () => setSheets((count) => count - 1);
  });
  const info = useMemo(() => ({ answers, openSheet }), [answers, openSheet]);
  const isSheet = sheets > 0;

  useLayoutEffect(() => {
    const dock = ref.current;
    const body = dock?.querySelector('.th-dock-body');
    const board = dock?.parentElement?.querySelector('.th-board');
    if (!isSheet || !dock || !body || !board) return;
    const observer = new ResizeObserver(() => {
      const covers = dock.getBoundingClientRect().top < board.getBoundingClientRect().bottom - 1;
      setTooTall(covers || body.scrollHeight > body.clientHeight + 1);
    });
    for (const element of [dock, board, ...body.children]) observer.observe(element);
    return () => observer.disconnect();
  }, [isSheet]);

  return (
    <div ref={ref} className={classes('th-dock', isSheet && !lowered && 'is-raised')}>
      {isSheet && tooTall && (
        <button type="button" className="th-sheet-handle" aria-expanded={!lowered} onClick={() => setLowered(!lowered)}>
          <Icon name={lowered ? 'up' : 'down'} />
          {lowered ? t('kit.sheet.raise') : t('kit.sheet.lower')}
        </button>
      )}
      {notes}
      <Scroller className="th-dock-body">
        <DockContext value={info}>{children}</DockContext>
      </Scroller>
      <div ref={setAnswers} className="th-answers" data-spot="actions answers" />
    </div>
  );
}
