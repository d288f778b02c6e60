import { TERRITORY_IDS, type Territory } from '../../data/index.ts';
import { distanceToSegment, type Point, polar } from '../geometry/geometry.ts';
import { bearingOf, radiusOf } from '../geometry/outlines.ts';
import { t } from '../text.ts';

/** Lettering lies level, follows the rim, or runs out from the pole. */
type Run = 'level' | 'round' | 'outward';

/** The lane and row on which each territory's name is centred, and the room that is kept free for it. */
const PLACED: Record<Territory, [lane: number, row: number, run: Run, letters: number, lines: number]> = {
  'polar-sink': [38, -1.3, 'level', 10, 1],
  'imperial-basin': [37, 4.3, 'level', 8, 2],
  carthag: [42.45, 6.9, 'round', 7, 1],
  arrakeen: [37.5, 9.1, 'round', 8, 1],
  'tueks-sietch': [18.55, 8.75, 'level', 6, 2],
  'sietch-tabr': [53.5, 8.7, 'level', 6, 2],
  'habbanya-sietch': [67, 10.1, 'round', 8, 2],
  'cielago-north': [6, 4.1, 'round', 13, 1],
  'cielago-depression': [6, 8.2, 'round', 18, 1],
  meridian: [2.2, 11.3, 'round', 8, 1],
  'cielago-south': [7.5, 11.4, 'round', 13, 1],
  'cielago-east': [12, 10.7, 'level', 7, 2],
  'harg-pass': [14.4, 3, 'level', 4, 2],
  'false-wall-south': [14.3, 6.8, 'level', 10, 2],
  'false-wall-east': [26, 1.45, 'round', 15, 1],
  'the-minor-erg': [24, 4.25, 'round', 13, 1],
  'pasty-mesa': [24, 7.5, 'level', 10, 1],
  'red-chasm': [25.5, 11.6, 'round', 9, 1],
  'south-mesa': [20.8, 11.5, 'round', 10, 1],
  basin: [34.5, 11.2, 'outward', 5, 1],
  'rim-wall-west': [35.5, 8.2, 'outward', 11, 1],
  'hole-in-the-rock': [34, 7.7, 'outward', 8, 2],
  'sihaya-ridge': [33, 11.3, 'round', 6, 2],
  'shield-wall': [31.5, 7, 'outward', 11, 1],
  'gara-kulon': [30.5, 11.4, 'round', 10, 1],
  'old-gap': [39.6, 11.5, 'round', 7, 1],
  'broken-land': [44, 11.55, 'round', 11, 1],
  tsimpo: [44.6, 9, 'round', 6, 1],
  arsunt: [42, 3.2, 'round', 6, 1],
  'rock-outcroppings': [51, 11.55, 'round', 17, 1],
  'plastic-basin': [51.1, 8, 'level', 7, 2],
  'hagga-basin': [48, 5.2, 'round', 11, 1],
  'bight-of-the-cliff': [55.95, 11.05, 'level', 9, 2],
  'funeral-plain': [58, 10.3, 'outward', 13, 1],
  'the-great-flat': [59.5, 8.5, 'outward', 14, 1],
  'wind-pass': [58, 1.45, 'round', 9, 1],
  'the-greater-flat': [61, 9.3, 'outward', 16, 1],
  'habbanya-erg': [63, 11.1, 'round', 8, 2],
  'false-wall-west': [66.2, 6.25, 'round', 15, 1],
  'wind-pass-north': [68, 1.5, 'round', 12, 1],
  'habbanya-ridge-flat': [70.5, 11.2, 'round', 10, 2],
  'cielago-west': [72, 7.6, 'round', 7, 2],
};

export interface Label extends Point {
  territory: Territory;
  lines: string[];
  /** Clockwise, and never upside down. */
  tilt: number;
}

export const LINE_HEIGHT = 12.5;
const LETTER_WIDTH = 6.6;

function tiltOf(degrees: number, run: Run): number {
  if (run === 'level') return 0;
  const tilt = (run === 'round' ? 0 : 90) - degrees;
  return ((tilt + 810) % 180) - 90;
}

function labelOf(territory: Territory, lines: string[]): Label {
  const [lane, row, run] = PLACED[territory];
  return {
    territory,
    lines,
    tilt: tiltOf(bearingOf(lane), run),
    ...polar(bearingOf(lane), radiusOf(row)),
  };
}

export const mapLabels = (): Label[] => TERRITORY_IDS.map((id) => labelOf(id, t(`mapLabel.${id}`).split('|')));

/** A label as a line with a thickness. */
function strokeOf({ x, y, lines, tilt }: Label): { from: Point; to: Point; thickness: number } {
  const height = lines.length * LINE_HEIGHT;
  const width = Math.max(...lines.map((line) => line.length)) * LETTER_WIDTH;
  const reach = polar(90 - tilt, Math.max(0, width - height) / 2 + 2);
  return { from: { x: x - reach.x, y: y - reach.y }, to: { x: x + reach.x, y: y + reach.y }, thickness: height / 2 };
}

/** Anchors avoid the reserved room, not the words, so they lie alike in every language. */
const STROKES = TERRITORY_IDS.map((id) => {
  const [, , , letters, lines] = PLACED[id];
  return strokeOf(labelOf(id, Array(lines).fill(' '.repeat(letters))));
});

/** How far a point is from the nearest lettering. */
export function roomFromLabels(point: Point): number {
  let room = Number.POSITIVE_INFINITY;
  for (const { from, to, thickness } of STROKES) room = Math.min(room, distanceToSegment(point, from, to) - thickness);
  return room;
}
