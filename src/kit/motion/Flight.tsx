import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { createPortal } from 'react-dom';
import { classes } from '../classes.ts';
import { useMotion } from '../theme/settings.ts';
import { centreOfAnchor } from './anchors.ts';

const FLIGHT_MS = 400;

export interface FlightProps {
  /** A name in some element's `data-anchor`. Of several, the first that is on screen counts. */
  from: string | readonly string[];
  to: string | readonly string[];
  /** Taken as given, so derive it from `playing.ms`. The default is 400 at normal speed. */
  ms?: number;
  delay?: number;
  className?: string;
  children: ReactNode;
}

const STYLE = { position: 'fixed', top: 0, left: 0, zIndex: 40, opacity: 0, pointerEvents: 'none' } as const;

/** Carries its children from one anchor to another, once, when it mounts. Give each flight its own `key`. */
export function Flight({ from, to, ms, delay = 0, className, children }: FlightProps): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const motion = useMotion();
  const fly = useEffectEvent((): Animation | undefined => {
    const [start, end] = [centreOfAnchor(from), centreOfAnchor(to)];
    if (!start || !end || motion === 0) return;
    const at = (share: number, scale: number): string =>
      `translate(${start.x + (end.x - start.x) * share}px, ${start.y + (end.y - start.y) * share}px) ` +
      `translate(-50%, -50%) scale(${scale})`;
    // Only transform and opacity change, so the browser moves it without painting.
    return ref.current?.animate(
      [
        { transform: at(0, 0.6), opacity: 0 },
        { transform: at(0.04, 1), opacity: 1, offset: 0.12 },
        { transform: at(0.97, 1), opacity: 1, offset: 0.92 },
        { transform: at(1, 0.7), opacity: 0 },
      ],
      { duration: ms ?? FLIGHT_MS * motion, delay, easing: 'ease-in-out' },
    );
  });
  useEffect(() => {
    const flight = fly();
    return () => flight?.cancel();
  }, []);

  return createPortal(
    <div ref={ref} className={classes('th-flight', className)} style={STYLE} aria-hidden="true">
      {children}
    </div>,
    document.body,
  );
}
