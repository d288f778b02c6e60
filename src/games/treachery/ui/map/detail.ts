import { RIM } from '../geometry/geometry.ts';

/** Half the width of the chart. */
export const EDGE = RIM + 8;
export const MAX_ZOOM = 6;
/** The size of the smallest text, before it is multiplied by a `Detail`'s sizes. */
export const SMALLEST_TEXT = 11.2;

const STEP = 1.1;

/** What the map shows at one zoom. Pieces and text are drawn in pixels, and multiplied by these sizes. */
export interface Detail {
  /** Pixels to a unit of the chart, never more than the truth. */
  scale: number;
  pieceSize: number;
  textSize: number;
  /** From afar the map shows only counts and the names of strongholds. */
  far: boolean;
}

/** Rounds a scale down, so that a pinch lays the map out a few times and not in every frame. */
export function steppedScale(scale: number): number {
  return STEP ** Math.floor(Math.log(Math.max(scale, 0.05)) / Math.log(STEP));
}

/** Nothing shrinks below its size in pixels, and things grow more slowly than the land, which makes room for more. */
export function detailAt(scale: number): Detail {
  const sizeFor = (growth: number): number => Math.max(1 / scale, growth / Math.sqrt(scale));
  return { scale, pieceSize: sizeFor(1.5), textSize: sizeFor(1.25), far: scale < 0.37 };
}

/** A generous guess at the width of a text. Measuring would need the page, and its fonts to have arrived. */
export function textWidth(text: string, fontSize: number): number {
  const ems = [...text].map((letter) =>
    letter >= '\u2e80' ? 1 : /[ iljtfr.’]/.test(letter) ? 0.38 : letter < 'a' ? 0.7 : 0.6,
  );
  return fontSize * ems.reduce((sum, em) => sum + em, 0);
}
