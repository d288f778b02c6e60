import { type DOMAttributes, type ReactNode, useEffect, useId, useLayoutEffect, useRef, useState } from 'react';
import { createPortal } from 'react-dom';

const HOVER_MS = 350;
const PRESS_MS = 450;
const MARGIN = 8;

export interface Explanation {
  /** Spread these on the element that is explained. */
  triggers: DOMAttributes<Element> & { 'aria-describedby'?: string };
  /** Render this beside it. */
  bubble: ReactNode;
  show(anchor: Element): void;
}

/** Shows `text` by an element on hover, keyboard focus or long press. A long press is not also a tap. */
export function useExplain(text: ReactNode): Explanation {
  const id = useId();
  const [anchor, setAnchor] = useState<Element | null>(null);
  const timer = useRef(0);
  const pressed = useRef(false);

  useEffect(() => () => clearTimeout(timer.current), []);
  useEffect(() => {
    if (!anchor) return;
    const hide = (): void => setAnchor(null);
    const listening = new AbortController();
    for (const type of ['pointerdown', 'keydown', 'wheel']) {
      addEventListener(type, hide, { capture: true, passive: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, [anchor]);

  if (!text && anchor) setAnchor(null);
  if (!text) return { triggers: {}, bubble: null, show: () => {} };

  const cancel = (): void => clearTimeout(timer.current);
  const showLater = (element: Element, byPress: boolean): void => {
    cancel();
    timer.current = window.setTimeout(
      () => {
        pressed.current = byPress;
        setAnchor(element);
      },
      byPress ? PRESS_MS : HOVER_MS,
    );
  };

  return {
    show: setAnchor,
    bubble: anchor && (
      <Bubble id={id} anchor={anchor}>
        {text}
      </Bubble>
    ),
    triggers: {
      'aria-describedby': anchor ? id : undefined,
      onPointerEnter: (event) => event.pointerType === 'mouse' && showLater(event.currentTarget, false),
      onPointerDown(event) {
        pressed.current = false;
        if (event.pointerType === 'mouse') cancel();
        else showLater(event.currentTarget, true);
      },
      onPointerUp: cancel,
      onPointerCancel: cancel,
      onPointerLeave(event) {
        cancel();
        if (event.pointerType === 'mouse') setAnchor(null);
      },
      onFocus: (event) => event.target.matches(':focus-visible') && setAnchor(event.currentTarget),
      onBlur: () => setAnchor(null),
      onContextMenu: (event) => pressed.current && event.preventDefault(),
      onClickCapture(event) {
        if (pressed.current) event.stopPropagation();
        pressed.current = false;
      },
    },
  };
}

function Bubble({ id, anchor, children }: { id: string; anchor: Element; children: ReactNode }): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const bubble = ref.current;
    if (!bubble) return;
    const following = import('../floating.ts').then(
      ({ autoUpdate, computePosition, flip, offset, shift }) => {
        // As a popover it lies above any open dialog.
        if (bubble.isConnected) bubble.showPopover?.();
        const middleware = [offset(MARGIN), flip({ padding: MARGIN }), shift({ padding: MARGIN, crossAxis: true })];
        return autoUpdate(anchor, bubble, async () => {
          const { x, y } = await computePosition(anchor, bubble, { strategy: 'fixed', placement: 'top', middleware });
          bubble.style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
        });
      },
      () => undefined,
    );
    return () => void following.then((stop) => stop?.());
  }, [anchor]);
  return createPortal(
    <div ref={ref} id={id} role="tooltip" popover="manual" className="th-bubble">
      {children}
    </div>,
    document.body,
  );
}

interface ExplainProps {
  text: ReactNode;
  /** Use `g` inside an SVG. */
  as?: 'span' | 'div' | 'g';
  /** Switch off when a child takes focus itself. */
  focusable?: boolean;
  className?: string;
  children: ReactNode;
}

/** Makes a thing that does nothing else explain itself, on a plain tap too. */
export function Explain({ text, as: Tag = 'span', focusable = true, className, children }: ExplainProps): ReactNode {
  const { triggers, bubble, show } = useExplain(text);
  return (
    <>
      <Tag
        className={className}
        tabIndex={focusable ? 0 : undefined}
        onClick={focusable ? (event) => show(event.currentTarget) : undefined}
        {...triggers}
      >
        {children}
      </Tag>
      {bubble}
    </>
  );
}
