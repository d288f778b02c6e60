import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { type Box, placeCard } from './placement.ts';

/** Spots move with pans, zooms and animations, none of which can be observed, so they are measured again and again. */
const MEASURE_MS = 150;

/** The box around every element that has `spot` among the words of its `data-spot`. */
function boxOf(spot: string | undefined): Box | null {
  const names = spot?.split(' ').map((name) => `[data-spot~="${CSS.escape(name)}"]`);
  const elements = names ? [...document.querySelectorAll(names.join())] : [];
  const boxes = elements.map((element) => element.getBoundingClientRect()).filter((box) => box.width > 0);
  if (boxes.length === 0) return null;
  const x = Math.min(...boxes.map((box) => box.left));
  const y = Math.min(...boxes.map((box) => box.top));
  return {
    x,
    y,
    width: Math.max(...boxes.map((box) => box.right)) - x,
    height: Math.max(...boxes.map((box) => box.bottom)) - y,
  };
}

interface CoachMarkProps {
  title: string;
  text: ReactNode;
  /** A `data-spot`, or several with spaces between them. */
  spot?: string;
  /** Buttons. */
  children?: ReactNode;
}

/** A ring around a part of the screen, and a card beside it. Everything else stays in reach. */
export function CoachMark({ title, text, spot, children }: CoachMarkProps): ReactNode {
  const card = useRef<HTMLElement>(null);
  const [layout, setLayout] = useState({ ring: null as Box | null, x: 0, y: 0 });

  useLayoutEffect(() => {
    const measure = (): void => {
      if (!card.current) return;
      const ring = boxOf(spot);
      const next = {
        ring,
        ...placeCard(ring, card.current.getBoundingClientRect(), { width: innerWidth, height: innerHeight }),
      };
      setLayout((last) => (JSON.stringify(last) === JSON.stringify(next) ? last : next));
    };
    measure();
    const timer = setInterval(measure, MEASURE_MS);
    return () => clearInterval(timer);
  }, [spot]);

  const { ring, x, y } = layout;
  return (
    <>
      {ring && (
        <div className="th-coach-ring" style={{ left: ring.x, top: ring.y, width: ring.width, height: ring.height }} />
      )}
      <aside ref={card} className="th-coach" aria-label={title} style={{ left: x, top: y }}>
        <p aria-live="polite">{text}</p>
        <div className="th-coach-foot">
          <b>{title}</b>
          {children}
        </div>
      </aside>
    </>
  );
}
