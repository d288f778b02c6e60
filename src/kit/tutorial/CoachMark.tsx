import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { autoUpdate } from '../floating.ts';
import { Note } from '../table/Note.tsx';
import { boxAround, useSpotElements } from './spots.ts';

/** A glow around a part of the screen. It covers nothing, and takes no touch. */
function Ring({ spot }: { spot: string }): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const elements = useSpotElements(spot);
  const [box, setBox] = useState<DOMRect | null>(null);
  useLayoutEffect(() => {
    const ring = ref.current;
    if (!ring) return;
    const update = (): void => setBox(boxAround(elements));
    const stops = [document.body, ...elements].map((element) => autoUpdate(element, ring, update));
    return () => {
      for (const stop of stops) stop();
    };
  }, [elements]);
  const style = box ? { left: box.x, top: box.y, width: box.width, height: box.height } : undefined;
  return createPortal(<div ref={ref} className="th-coach-ring" hidden={!box} style={style} />, document.body);
}

interface CoachMarkProps {
  /** A tutorial's step is a `lesson`, which no other note displaces. */
  kind?: 'lesson' | 'tip';
  title: string;
  text: ReactNode;
  /** A `data-spot`, or several with spaces between them. */
  spot?: string;
  /** Buttons. */
  children?: ReactNode;
}

/** Advice in the table's place for notes, and a ring around what it is about. */
export function CoachMark({ kind = 'lesson', title, text, spot, children }: CoachMarkProps): ReactNode {
  return (
    <Note kind={kind} label={title} buttons={children} className="th-coach">
      <b className="th-coach-title">{title}</b> {text}
      {spot && <Ring spot={spot} />}
    </Note>
  );
}
