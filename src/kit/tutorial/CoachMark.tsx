import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { autoUpdate, computePosition, flip, offset, shift } from '../floating.ts';
import { boxAround, useSpotElements } from './spots.ts';

const GAP = 14;
const MARGIN = 8;
const PROMPT_BAR_BOTTOM = 58;

/** Under the spot, else over it, else beside it, and always on the screen. */
const MIDDLEWARE = [
  offset(GAP),
  flip({
    padding: MARGIN,
    crossAxis: false,
    fallbackPlacements: ['top', 'right', 'left'],
    fallbackStrategy: 'initialPlacement',
  }),
  shift({ padding: MARGIN, crossAxis: true }),
];

/** On a phone a card beside its spot would hide much of the board, so it covers the players' strip if it can. */
function anchorFor(spot: DOMRect | null, { offsetWidth, offsetHeight }: HTMLElement): DOMRect {
  const narrow = innerWidth < offsetWidth * 1.5;
  if (spot && !(narrow && spot.y >= PROMPT_BAR_BOTTOM + offsetHeight)) return spot;
  return new DOMRect(innerWidth / 2, (narrow ? PROMPT_BAR_BOTTOM : (innerHeight - offsetHeight) / 4) - GAP);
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
  const ref = useRef<HTMLElement>(null);
  const elements = useSpotElements(spot);
  const [layout, setLayout] = useState({ ring: null as DOMRect | null, x: 0, y: 0 });

  useLayoutEffect(() => {
    const card = ref.current;
    if (!card) return;
    const update = async (): Promise<void> => {
      const ring = boxAround(elements);
      const anchor = { getBoundingClientRect: () => anchorFor(ring, card) };
      const { x, y } = await computePosition(anchor, card, { strategy: 'fixed', middleware: MIDDLEWARE });
      setLayout({ ring, x, y });
    };
    const stops = [document.body, ...elements].map((element) => autoUpdate(element, card, update));
    return () => {
      for (const stop of stops) stop();
    };
  }, [elements]);

  const { ring, x, y } = layout;
  return (
    <>
      {ring && (
        <div className="th-coach-ring" style={{ left: ring.x, top: ring.y, width: ring.width, height: ring.height }} />
      )}
      <aside ref={ref} className="th-coach" aria-label={title} style={{ left: x, top: y }}>
        <p aria-live="polite">{text}</p>
        <div className="th-coach-foot">
          <b>{title}</b>
          {children}
        </div>
      </aside>
    </>
  );
}
