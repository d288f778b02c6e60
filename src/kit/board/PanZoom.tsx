import { type ReactNode, type SVGProps, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { t } from '../../i18n/translate.ts';
import { classes } from '../classes.ts';
import { Button } from '../controls/Button.tsx';
import { type Camera, confined, magnified, moved, type Point, type Size, scaleOf, wholeBoard } from './camera.ts';

const DRAG_PIXELS = 7;
const ZOOM_STEP = 1.5;
const MIDDLE = { x: 0, y: 0 };
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: 60, y: 0 },
  ArrowRight: { x: -60, y: 0 },
  ArrowUp: { x: 0, y: 60 },
  ArrowDown: { x: 0, y: -60 },
};

interface PanZoomProps {
  /** The whole board, as an SVG `viewBox`. */
  viewBox: string;
  label: string;
  maxZoom?: number;
  /** Whenever this changes, the camera goes there. Without a `zoom` it keeps its own. */
  focus?: (Point & { zoom?: number }) | null;
  /** While this is set, the board grows around that point, which stays put, to at least `scale` pixels a unit. */
  closeUp?: (Point & { scale: number }) | null;
  className?: string;
  /** The printed board. It lies beneath in a layer of its own, so that moving a piece does not paint it again. */
  scenery?: ReactNode;
  /** A function is given the pixels to one unit of the board, for lettering that must stay legible. */
  children: ReactNode | ((scale: number) => ReactNode);
}

/** An `<svg>` that fills its parent, and pans and zooms by drag, pinch, wheel, keyboard and buttons. */
export function PanZoom(props: PanZoomProps): ReactNode {
  const { viewBox, label, maxZoom = 4, focus, closeUp, className, scenery, children } = props;
  const [x, y, width, height] = viewBox.split(/[ ,]+/).map(Number);
  const board = { x, y, width, height };
  const home = wholeBoard(board);
  const ref = useRef<SVGSVGElement>(null);
  const [camera, setCamera] = useState<Camera & { glides?: boolean }>(home);
  const [size, setSize] = useState<Size>(board);
  const fingers = useRef(new Map<number, Point>());
  const dragged = useRef(false);

  const frame = (): DOMRect => ref.current?.getBoundingClientRect() ?? new DOMRect(0, 0, 1, 1);
  const fromMiddle = ({ clientX, clientY }: { clientX: number; clientY: number }): Point => {
    const box = frame();
    return { x: clientX - box.x - box.width / 2, y: clientY - box.y - box.height / 2 };
  };
  const move = (factor: number, from: Point = MIDDLE, to: Point = from): void => {
    const box = frame();
    setCamera((now) => moved(now, Math.max(1, Math.min(maxZoom, now.zoom * factor)), from, to, board, box));
  };

  const onWheel = useEffectEvent((event: WheelEvent) => {
    event.preventDefault();
    move(Math.exp(-event.deltaY * (event.ctrlKey ? 0.01 : 0.002)), fromMiddle(event));
  });
  useEffect(() => {
    // React's own wheel listener is passive, and could not keep the page from zooming.
    const svg = ref.current;
    const listener = (event: WheelEvent): void => onWheel(event);
    svg?.addEventListener('wheel', listener, { passive: false });
    return () => svg?.removeEventListener('wheel', listener);
  }, []);

  const lookAt = useEffectEvent((point: Point, zoom = camera.zoom) =>
    setCamera({ ...confined({ ...point, zoom }, board, frame()), glides: true }),
  );
  const { x: focusX, y: focusY, zoom: focusZoom } = focus ?? {};
  useEffect(() => {
    if (focusX !== undefined && focusY !== undefined) lookAt({ x: focusX, y: focusY }, focusZoom);
  }, [focusX, focusY, focusZoom]);

  const closeIn = useEffectEvent(() => {
    const factor = closeUp ? closeUp.scale / scaleOf(camera.zoom, board, frame()) : 1;
    if (!closeUp || factor <= 1) return;
    setCamera({ ...magnified(camera, closeUp, Math.min(maxZoom, camera.zoom * factor)), glides: true });
    return () => setCamera({ ...camera, glides: true });
  });
  const isClose = Boolean(closeUp);
  useEffect(() => (isClose ? closeIn() : undefined), [isClose]);

  const measures = typeof children === 'function';
  useLayoutEffect(() => {
    if (!measures || !ref.current) return;
    const observer = new ResizeObserver(([{ contentRect }]) => setSize(contentRect));
    observer.observe(ref.current);
    return () => observer.disconnect();
  }, [measures]);

  const gestures: SVGProps<SVGSVGElement> = {
    role: 'group',
    tabIndex: 0,
    onPointerDown(event) {
      if (event.isPrimary) fingers.current.clear();
      dragged.current = !event.isPrimary;
      fingers.current.set(event.pointerId, fromMiddle(event));
    },
    onPointerMove(event) {
      const from = fingers.current.get(event.pointerId);
      if (!from || event.buttons === 0) return;
      const to = fromMiddle(event);
      if (!dragged.current && distance(from, to) < DRAG_PIXELS) return;
      dragged.current = true;
      event.currentTarget.setPointerCapture(event.pointerId);
      fingers.current.set(event.pointerId, to);
      const other = [...fingers.current].find(([id]) => id !== event.pointerId)?.[1];
      if (other) move(distance(to, other) / (distance(from, other) || 1), between(from, other), between(to, other));
      else move(1, from, to);
    },
    onPointerUp: (event) => fingers.current.delete(event.pointerId),
    onPointerCancel: (event) => fingers.current.delete(event.pointerId),
    onClickCapture: (event) => dragged.current && event.stopPropagation(),
    onKeyDown(event) {
      if (event.defaultPrevented || event.ctrlKey || event.metaKey) return;
      if (event.key in ARROWS) move(1, MIDDLE, ARROWS[event.key]);
      else if (event.key === '+' || event.key === '=') move(ZOOM_STEP);
      else if (event.key === '-') move(1 / ZOOM_STEP);
      else if (event.key === '0') setCamera(home);
    },
    // Tabbing to a place that is out of sight brings it to the middle.
    onFocus({ target }) {
      if (!target.matches(':focus-visible')) return;
      const box = target.getBoundingClientRect();
      const place = fromMiddle({ clientX: box.x + box.width / 2, clientY: box.y + box.height / 2 });
      if (Math.abs(place.x) > frame().width * 0.45 || Math.abs(place.y) > frame().height * 0.45) move(1, place, MIDDLE);
    },
  };

  const cameraProps: SVGProps<SVGGElement> = {
    className: classes(camera.glides && 'th-gliding'),
    transform: `translate(${home.x} ${home.y}) scale(${camera.zoom}) translate(${-camera.x} ${-camera.y})`,
  };

  return (
    <div className={classes('th-panzoom', className)}>
      {scenery && (
        <svg className="th-scenery" viewBox={viewBox} aria-hidden="true">
          <g {...cameraProps}>{scenery}</g>
        </svg>
      )}
      <svg ref={ref} viewBox={viewBox} aria-label={label} {...gestures}>
        <g {...cameraProps}>{measures ? children(scaleOf(camera.zoom, board, size)) : children}</g>
      </svg>
      <div className="th-panzoom-buttons">
        {camera.zoom > 1 && (
          <>
            <Button size="small" icon="fit" aria-label={t('kit.zoom.fit')} onClick={() => setCamera(home)} />
            <Button size="small" icon="minus" aria-label={t('kit.zoom.out')} onClick={() => move(1 / ZOOM_STEP)} />
          </>
        )}
        <Button size="small" icon="plus" aria-label={t('kit.zoom.in')} onClick={() => move(ZOOM_STEP)} />
      </div>
    </div>
  );
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function between(a: Point, b: Point): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}
