export interface Point {
  x: number;
  y: number;
}

/** The centre of the first drawn element whose `data-anchor` holds one of these names, in the window's pixels. */
export function centreOfAnchor(names: string | readonly string[]): Point | null {
  for (const name of [names].flat()) {
    for (const element of document.querySelectorAll(`[data-anchor~="${CSS.escape(name)}"]`)) {
      const { x, y, width, height } = element.getBoundingClientRect();
      if (width > 0 || height > 0) return { x: x + width / 2, y: y + height / 2 };
    }
  }
  return null;
}
