import { type RefCallback, useCallback } from 'react';
import { useMotion } from '../theme/settings.ts';

const SLIDE_MS = 300;

/** Where each element stood as it left the page, kept until the end of that render. */
const departures = new Map<string, DOMRect>();

/**
 * A ref for an HTML element, such as a card, that keeps its identity from one parent to another. When an element
 * leaves the page and another with its `id` arrives, the new one slides over from the old one's place.
 */
export function useSlide(id: string): RefCallback<HTMLElement> {
  const motion = useMotion();
  return useCallback(
    (element) => {
      if (!element || motion === 0) return;
      const from = departures.get(id);
      if (from) {
        const to = element.getBoundingClientRect();
        const x = from.x + from.width / 2 - (to.x + to.width / 2);
        const y = from.y + from.height / 2 - (to.y + to.height / 2);
        element.animate({ translate: [`${x}px ${y}px`, '0 0'] }, { duration: SLIDE_MS * motion, easing: 'ease-out' });
      }
      return () => {
        departures.set(id, element.getBoundingClientRect());
        queueMicrotask(() => departures.delete(id));
      };
    },
    [id, motion],
  );
}
