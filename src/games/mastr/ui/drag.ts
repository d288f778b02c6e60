import { type MouseEvent, type PointerEvent, useRef, useState } from 'react';
import type { Card } from '../rules/cards.ts';

/** A press that travels less than this many pixels is a tap. */
const DRAG_THRESHOLD = 8;

export interface Carried {
  card: Card;
  x: number;
  y: number;
  /** The place under the pointer. */
  over: number | null;
}

export interface DragHandlers {
  onPointerDownCapture(event: PointerEvent): void;
  onPointerMoveCapture(event: PointerEvent): void;
  onPointerUpCapture(event: PointerEvent): void;
  onPointerCancelCapture(): void;
  onClickCapture(event: MouseEvent): void;
}

export interface Drag {
  carried: Carried | null;
  /** They listen in the capture phase, which leaves the ordinary handlers to the button itself. */
  handlers(card: Card | null): DragHandlers;
}

function placeUnder({ clientX, clientY }: PointerEvent): number | null {
  const lane = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('[data-lane]');
  return lane ? Number(lane.dataset.lane) : null;
}

/** Carries a card by mouse or finger to any element with a `data-lane`. Dropped elsewhere, its place is null. */
export function useDrag(onDrop: (card: Card, place: number | null) => void): Drag {
  const [carried, setCarried] = useState<Carried | null>(null);
  const start = useRef<{ x: number; y: number } | null>(null);
  const dragged = useRef(false);
  const letGo = (): void => {
    start.current = null;
    setCarried(null);
  };

  const handlers = (card: Card | null): DragHandlers => ({
    onPointerDownCapture(event) {
      dragged.current = false;
      if (!card || event.button !== 0) return;
      start.current = { x: event.clientX, y: event.clientY };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMoveCapture(event) {
      if (!card || !start.current) return;
      const { clientX: x, clientY: y } = event;
      dragged.current ||= Math.hypot(x - start.current.x, y - start.current.y) > DRAG_THRESHOLD;
      if (dragged.current) setCarried({ card, x, y, over: placeUnder(event) });
    },
    onPointerUpCapture(event) {
      if (card && start.current && dragged.current) onDrop(card, placeUnder(event));
      letGo();
    },
    onPointerCancelCapture: letGo,
    // Ignore the click that ends a mouse drag. A keyboard click has a `detail` of 0.
    onClickCapture(event) {
      if (dragged.current && event.detail > 0) event.stopPropagation();
    },
  });
  return { carried, handlers };
}
