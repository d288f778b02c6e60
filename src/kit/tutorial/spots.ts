import { useLayoutEffect, useState } from 'react';

/** The elements whose `data-spot` has one of the words of `spot`. The list follows the page as they come and go. */
export function useSpotElements(spot: string | undefined): Element[] {
  const [elements, setElements] = useState<Element[]>([]);
  useLayoutEffect(() => {
    const selector = spot?.split(' ').map((name) => `[data-spot~="${CSS.escape(name)}"]`);
    const find = (): void => {
      const found = selector ? [...document.querySelectorAll(selector.join())] : [];
      setElements((last) =>
        last.length === found.length && last.every((one, at) => one === found[at]) ? last : found,
      );
    };
    find();
    const observer = new MutationObserver(find);
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['data-spot'] });
    return () => observer.disconnect();
  }, [spot]);
  return elements;
}

/** Null if none of them is displayed. */
export function boxAround(elements: readonly Element[]): DOMRect | null {
  const boxes = elements.map((element) => element.getBoundingClientRect()).filter((box) => box.width > 0);
  if (boxes.length === 0) return null;
  const edges = (side: 'left' | 'top' | 'right' | 'bottom'): number[] => boxes.map((box) => box[side]);
  const [x, y] = [Math.min(...edges('left')), Math.min(...edges('top'))];
  return new DOMRect(x, y, Math.max(...edges('right')) - x, Math.max(...edges('bottom')) - y);
}
