import { type ComponentProps, type ReactNode, useLayoutEffect, useRef } from 'react';

const NEAR_END = 48;

interface ScrollerProps extends Omit<ComponentProps<'div'>, 'ref'> {
  /** Keeps the end in view as content grows, unless the reader has scrolled away from it. */
  follow?: boolean;
}

/** A box that may scroll. It takes focus, so that a keyboard can scroll it too. */
export function Scroller({ follow = false, tabIndex = 0, ...rest }: ScrollerProps): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const atEnd = useRef(true);
  useLayoutEffect(() => {
    const box = ref.current;
    if (!box || !follow) return;
    let lastTop = 0;
    const toEnd = (): void => {
      if (atEnd.current) box.scrollTop = box.scrollHeight;
    };
    // Scroll events come late, when more content may have arrived. So only a move upwards ends the following.
    const note = (): void => {
      if (box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_END) atEnd.current = true;
      else if (box.scrollTop < lastTop) atEnd.current = false;
      lastTop = box.scrollTop;
    };
    box.style.overflowAnchor = 'none';
    const observer = new ResizeObserver(toEnd);
    for (const element of [box, ...box.children]) observer.observe(element);
    box.addEventListener('scroll', note);
    return () => {
      observer.disconnect();
      box.removeEventListener('scroll', note);
    };
  }, [follow]);
  return <div ref={ref} tabIndex={tabIndex} {...rest} />;
}
