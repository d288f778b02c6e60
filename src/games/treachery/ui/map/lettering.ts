import { TERRITORY_IDS, type Territory } from '../../data/index.ts';
import { distanceToSegment, type Point, polar } from './geometry.ts';
import { bearingOf, radiusOf } from './outlines.ts';

/** Lettering lies level, follows the rim, or runs out from the pole. */
type Run = 'level' | 'round' | 'outward';

/** Each territory's name, broken into lines, with the lane and row on which it is centred. */
const PLACED: Record<Territory, [text: string, lane: number, row: number, run: Run]> = {
  'polar-sink': ['Polar Sink', 38, -1.3, 'level'],
  'imperial-basin': ['Imperial|Basin', 37, 4.3, 'level'],
  carthag: ['Carthag', 42.45, 6.9, 'round'],
  arrakeen: ['Arrakeen', 37.5, 9.1, 'round'],
  'tueks-sietch': ['Tuek’s|Sietch', 18.55, 8.75, 'level'],
  'sietch-tabr': ['Sietch|Tabr', 53.5, 8.7, 'level'],
  'habbanya-sietch': ['Habbanya|Sietch', 67, 10.1, 'round'],
  'cielago-north': ['Cielago North', 6, 4.1, 'round'],
  'cielago-depression': ['Cielago Depression', 6, 8.2, 'round'],
  meridian: ['Meridian', 2.2, 11.3, 'round'],
  'cielago-south': ['Cielago South', 7.5, 11.4, 'round'],
  'cielago-east': ['Cielago|East', 12, 10.7, 'level'],
  'harg-pass': ['Harg|Pass', 14.4, 3, 'level'],
  'false-wall-south': ['False Wall|South', 14.3, 6.8, 'level'],
  'false-wall-east': ['False Wall East', 26, 1.45, 'round'],
  'the-minor-erg': ['The Minor Erg', 24, 4.25, 'round'],
  'pasty-mesa': ['Pasty Mesa', 24, 7.5, 'level'],
  'red-chasm': ['Red Chasm', 25.5, 11.6, 'round'],
  'south-mesa': ['South Mesa', 20.8, 11.5, 'round'],
  basin: ['Basin', 34.5, 11.2, 'outward'],
  'rim-wall-west': ['Rim Wall W.', 35.5, 8.2, 'outward'],
  'hole-in-the-rock': ['Hole in|the Rock', 34, 7.7, 'outward'],
  'sihaya-ridge': ['Sihaya|Ridge', 33, 11.3, 'round'],
  'shield-wall': ['Shield Wall', 31.5, 7, 'outward'],
  'gara-kulon': ['Gara Kulon', 30.5, 11.4, 'round'],
  'old-gap': ['Old Gap', 39.6, 11.5, 'round'],
  'broken-land': ['Broken Land', 44, 11.55, 'round'],
  tsimpo: ['Tsimpo', 44.6, 9, 'round'],
  arsunt: ['Arsunt', 42, 3.2, 'round'],
  'rock-outcroppings': ['Rock Outcroppings', 51, 11.55, 'round'],
  'plastic-basin': ['Plastic|Basin', 51.1, 8, 'level'],
  'hagga-basin': ['Hagga Basin', 48, 5.2, 'round'],
  'bight-of-the-cliff': ['Bight of|the Cliff', 55.95, 11.05, 'level'],
  'funeral-plain': ['Funeral Plain', 58, 10.3, 'outward'],
  'the-great-flat': ['The Great Flat', 59.5, 8.5, 'outward'],
  'wind-pass': ['Wind Pass', 58, 1.45, 'round'],
  'the-greater-flat': ['The Greater Flat', 61, 9.3, 'outward'],
  'habbanya-erg': ['Habbanya|Erg', 63, 11.1, 'round'],
  'false-wall-west': ['False Wall West', 66.2, 6.25, 'round'],
  'wind-pass-north': ['Wind Pass N.', 68, 1.5, 'round'],
  'habbanya-ridge-flat': ['Habbanya|Ridge Flat', 70.5, 11.2, 'round'],
  'cielago-west': ['Cielago|West', 72, 7.6, 'round'],
};

export interface Label extends Point {
  territory: Territory;
  lines: string[];
  /** Clockwise, and never upside down. */
  tilt: number;
}

export const LINE_HEIGHT = 13;
const LETTER_WIDTH = 6.6;

function tiltOf(degrees: number, run: Run): number {
  if (run === 'level') return 0;
  const tilt = (run === 'round' ? 0 : 90) - degrees;
  return ((tilt + 810) % 180) - 90;
}

export const LABELS: Label[] = TERRITORY_IDS.map((territory) => {
  const [text, lane, row, run] = PLACED[territory];
  return {
    territory,
    lines: text.split('|'),
    tilt: tiltOf(bearingOf(lane), run),
    ...polar(bearingOf(lane), radiusOf(row)),
  };
});

/** A label as a line with a thickness, at `size` times its usual size. */
function strokeOf({ x, y, lines, tilt }: Label, size = 1): { from: Point; to: Point; thickness: number } {
  const height = lines.length * LINE_HEIGHT * size;
  const width = Math.max(...lines.map((line) => line.length)) * LETTER_WIDTH * size;
  const reach = polar(90 - tilt, Math.max(0, width - height) / 2 + 2);
  return { from: { x: x - reach.x, y: y - reach.y }, to: { x: x + reach.x, y: y + reach.y }, thickness: height / 2 };
}

const STROKES = LABELS.map((label) => strokeOf(label));

/** How far a point is from the nearest lettering. */
export function roomFromLabels(point: Point): number {
  let room = Number.POSITIVE_INFINITY;
  for (const { from, to, thickness } of STROKES) room = Math.min(room, distanceToSegment(point, from, to) - thickness);
  return room;
}

const LEGIBLE_PIXELS = 8.5;
const LARGEST = 2;

/** How many times its usual size lettering must be, to be read at this many pixels to a unit. */
export function letteringSize(scale: number): number {
  return Math.max(1, Math.min(LARGEST, Math.round((10 * LEGIBLE_PIXELS) / (LINE_HEIGHT * scale)) / 10));
}

function collide(a: Label, b: Label, size: number): boolean {
  const [one, other] = [strokeOf(a, size), strokeOf(b, size)];
  return [0, 0.25, 0.5, 0.75, 1].some((share) => {
    const point = { x: one.from.x + (one.to.x - one.from.x) * share, y: one.from.y + (one.to.y - one.from.y) * share };
    return distanceToSegment(point, other.from, other.to) < (one.thickness + other.thickness) * 1.12;
  });
}

/** Enlarged names do not all fit. As on any small map, those that matter are printed `first`, and others where there is room. */
export function labelsAt(labels: readonly Label[], size: number, first: readonly Territory[]): readonly Label[] {
  if (size === 1) return labels;
  const rank = ({ territory }: Label): number => (first.includes(territory) ? first.indexOf(territory) : first.length);
  const printed: Label[] = [];
  for (const label of labels.toSorted((a, b) => rank(a) - rank(b))) {
    if (!printed.some((other) => collide(label, other, size) || collide(other, label, size))) printed.push(label);
  }
  return printed;
}
